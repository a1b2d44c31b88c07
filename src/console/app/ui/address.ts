import { useSearchParams } from 'react-router';

/** An empty value, or zero, removes its parameter. */
type Changes = Partial<Record<string, string | number>>;

export function withChanges(address: URLSearchParams, changes: Changes): URLSearchParams {
  const next = new URLSearchParams(address);
  for (const [name, value] of Object.entries(changes)) {
    if (value) next.set(name, String(value));
    else next.delete(name);
  }
  return next;
}

/** The parameters of the page's address, and the way to change some and keep the rest. */
export function useAddress(): [URLSearchParams, (changes: Changes) => void] {
  const [address, setAddress] = useSearchParams();
  const change = (changes: Changes): void => {
    // The router draws a new address when React has time, so `address` can be a change behind.
    const current = new URLSearchParams(location.search);
    setAddress(withChanges(current, changes), { replace: true });
  };
  return [address, change];
}
