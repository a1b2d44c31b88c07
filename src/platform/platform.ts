import type { Database } from './database/database.js';
import type { Jobs } from './jobs/jobs.js';
import type { Log } from './monitoring/log.js';
import type { Metrics } from './monitoring/metrics.js';
import type { OutboundHttp } from './outbound/http.js';
import type { Signals } from './signals.js';
import type { Timings } from './timings.js';

/** What holds a connection or a timer, and so is opened and closed by app/app.ts. */
export interface Platform {
  db: Database;
  jobs: Jobs;
  signals: Signals;
  http: OutboundHttp;
  log: Log;
  metrics: Metrics;
  timings: Timings;
}
