import type { Log } from '../platform/monitoring/log.js';

/** Node and some libraries print errors whole, with all that they quote. This logs them instead. */
export function logStrayOutput(log: Log): void {
  // An unhandled rejection arrives here too. Another worker, or the next start, resumes the turns.
  process.on('uncaughtException', (err) => {
    log.fatal({ err }, 'Crivo crashed');
    process.exit(1);
  });
  process.removeAllListeners('warning').on('warning', (err) => {
    log.warn({ err, warning: err.name }, 'Node gave a warning');
  });

  // Express, graphql-ws and BullMQ take no logger. Without an error, the stack tells who printed.
  const report = (...printed: unknown[]): void => {
    const err = printed.find((each) => each instanceof Error) ?? new Error('Its text is left out.');
    log.warn({ err }, 'A library reported a problem');
  };
  Object.assign(console, { error: report, warn: report });
}
