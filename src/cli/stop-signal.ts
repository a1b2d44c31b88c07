/** npm passes on a signal that the terminal has already delivered, so one Ctrl+C can come twice. */
const SAME_SIGNAL_MS = 1_000;

/** Resolves on Ctrl+C or SIGTERM. A later one ends the process at once; its turns resume on restart. */
export function untilStopped(): Promise<void> {
  let firstAt: number | undefined;
  return new Promise((resolve) => {
    const stop = (): void => {
      firstAt ??= Date.now();
      if (Date.now() - firstAt > SAME_SIGNAL_MS) process.exit(1);
      resolve();
    };
    process.on('SIGINT', stop).on('SIGTERM', stop);
  });
}
