/**
 * Resolves on Ctrl+C or SIGTERM. A repeat changes nothing, because npm passes on a signal that
 * the terminal has already delivered.
 */
export function untilStopped(): Promise<void> {
  return new Promise((resolve) => {
    process.on('SIGINT', () => resolve());
    process.on('SIGTERM', () => resolve());
  });
}
