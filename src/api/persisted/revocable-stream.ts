/**
 * Passes a stream on until `watch` calls `revoke`, and then fails with that error, even while the
 * reader is waiting. `watch` returns the function that stops it.
 */
export function revocable<Item>(
  stream: AsyncIterable<Item>,
  watch: (revoke: (error: Error) => void) => () => void,
): AsyncIterableIterator<Item> {
  const source = stream[Symbol.asyncIterator]();
  let revocation: Error | undefined;
  let isWatching = true;

  const stopWatching = watch((error) => {
    revocation = error;
    void close();
  });

  async function close(): Promise<IteratorResult<Item>> {
    if (isWatching) stopWatching();
    isWatching = false;
    await source.return?.();
    return { done: true, value: undefined };
  }

  return {
    async next() {
      try {
        const result = await source.next();
        if (revocation) throw revocation;
        return result.done ? await close() : result;
      } catch (error) {
        await close();
        throw error;
      }
    },
    return: close,
    [Symbol.asyncIterator]() {
      return this;
    },
  };
}
