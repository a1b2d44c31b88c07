/** Answers checks one by one, and ends when the server lets go of it. See `checkBounded`. */
import { runCheckWithin, type Check } from './checks.js';

const MAX_MS = 2_000;

process.on('message', (check: Check) => process.send?.(runCheckWithin(MAX_MS, check)));

// Ctrl-C reaches this process too, while the server is still finishing its turns.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => {});
