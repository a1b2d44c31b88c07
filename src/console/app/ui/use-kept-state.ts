import { useEffect, useState } from 'react';
import { NavigationType, useNavigationType } from 'react-router';

const kept = new Map<string, unknown>();

/** `useState` for a filter that is not in the address. Back finds it as it was left. */
export function useKeptState<Value>(name: string, initial: Value): [Value, (next: Value) => void] {
  const isReturn = useNavigationType() === NavigationType.Pop;
  const [value, setValue] = useState(
    isReturn && kept.has(name) ? (kept.get(name) as Value) : initial,
  );
  useEffect(() => void kept.set(name, value), [name, value]);
  return [value, setValue];
}
