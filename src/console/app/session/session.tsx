import { ApolloProvider } from '@apollo/client/react';
import { useLocalStorage } from '@mantine/hooks';
import { createContext, use, useMemo, type ReactNode } from 'react';
import { Outlet } from 'react-router';
import { connect, type Connection } from '../api/connection.js';

interface Session {
  token: string | null;
  connection: Connection;
  /** Null signs out. Other tabs follow. */
  setToken: (token: string | null) => void;
}

const SessionContext = createContext<Session | null>(null);

/** The root of every route. Each credential gets a cache of its own. */
export function SessionProvider(): ReactNode {
  const [token, setToken] = useLocalStorage<string | null>({
    key: 'crivo.token',
    defaultValue: null,
    getInitialValueInEffect: false,
  });
  const session = useMemo(() => {
    // A late answer to an old credential must not end the session that replaced it.
    const onRevoked = (): void => setToken((current) => (current === token ? null : current));
    return { token, setToken, connection: connect(token, onRevoked) };
  }, [token, setToken]);

  return (
    <SessionContext value={session}>
      <ApolloProvider client={session.connection.apollo}>
        <Outlet />
      </ApolloProvider>
    </SessionContext>
  );
}

export function useSession(): Session {
  const session = use(SessionContext);
  if (!session) throw new Error('Outside SessionProvider.');
  return session;
}
