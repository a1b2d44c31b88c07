import { print } from 'graphql';

export function sourceOf(document) {
  return typeof document === 'string' ? document : print(document);
}
