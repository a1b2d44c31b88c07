import { useEffect, useState } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { useSession } from './session.js';

/** Reads `#token=…`, which no server or proxy logs, and takes it out of the address. */
export function useLinkToken(): string {
  const { hash, pathname } = useLocation();
  const navigate = useNavigate();
  const given = new URLSearchParams(hash.slice(1)).get('token');
  const [token, setToken] = useState(given ?? '');
  if (given !== null && given !== token) setToken(given);

  useEffect(() => {
    if (hash) void navigate(pathname, { replace: true });
  }, [hash, pathname, navigate]);
  return token;
}

/** Gives the function that starts a session with a token, if there is one. */
export function useEnter(destination = '/'): (token?: string | null) => void {
  const { setToken } = useSession();
  const navigate = useNavigate();
  return (token) => {
    if (!token) return;
    setToken(token);
    void navigate(destination, { replace: true });
  };
}
