import { print } from 'graphql';

const printed = new WeakMap();

/** Tests poll with the same few documents, so each is printed once. */
export function sourceOf(document) {
  if (typeof document === 'string') return document;
  if (!printed.has(document)) printed.set(document, print(document));
  return printed.get(document);
}
