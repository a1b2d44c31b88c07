/**
 * unpdf 3 is written for Node 24. These are the newer built-ins that it needs to read text and
 * does not bring itself. Only the reader's own process loads this file.
 */
function addIfMissing(target: object, name: string, value: unknown): void {
  if (!(name in target)) Object.defineProperty(target, name, { value, writable: true });
}

const arrayIterator = Object.getPrototypeOf([].values()) as object;
const iteratorPrototype = Object.getPrototypeOf(arrayIterator) as object;

addIfMissing(globalThis, 'Iterator', { prototype: iteratorPrototype });

addIfMissing(
  iteratorPrototype,
  'find',
  function (this: Iterable<unknown>, matches: (item: unknown) => boolean): unknown {
    return [...this].find(matches);
  },
);

addIfMissing(
  ArrayBuffer.prototype,
  'transferToFixedLength',
  function (this: ArrayBuffer, length: number): ArrayBuffer {
    return this.slice(0, length);
  },
);
