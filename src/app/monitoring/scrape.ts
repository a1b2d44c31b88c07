import express, { type Router } from 'express';
import { collectDefaultMetrics, Gauge } from 'prom-client';
import { HandoffReason } from '../../conversations/handoff.js';
import { TURN_OUTCOMES } from '../../engine/report-turn.js';
import { ReviewOutcome } from '../../guardrails/review/outcome.js';
import type { Database } from '../../platform/database/database.js';
import { JOB_NAMES } from '../../platform/jobs/job.js';
import type { Metrics } from '../../platform/monitoring/metrics.js';
import { MODEL_CALLS } from '../../platform/model/attempt.js';
import { CALL_FAULTS } from '../../platform/model/model-error.js';
import { readBacklog } from './backlog.js';
import { answerInTime } from './in-time.js';

/** Prometheus sees no increase in a series that first appears at 1, and would miss a first error. */
function startFromZero(metrics: Metrics): void {
  for (const outcome of TURN_OUTCOMES) metrics.turns.inc({ outcome }, 0);
  for (const outcome of Object.keys(ReviewOutcome)) metrics.reviews.inc({ outcome }, 0);
  for (const reason of Object.keys(HandoffReason)) {
    if (reason !== 'TEAM_REQUEST') metrics.handoffs.inc({ reason }, 0);
  }
  for (const queue of JOB_NAMES) metrics.jobFailures.inc({ queue }, 0);
  for (const call of MODEL_CALLS) {
    for (const result of ['ok', ...CALL_FAULTS]) metrics.modelCalls.inc({ call, result }, 0);
  }
}

/** `/metrics`: what this process has counted, and what waits in the database now. */
export function metricsRoute(db: Database, metrics: Metrics): Router {
  const { registry } = metrics;
  const gauge = (name: string, help: string, labelNames: string[] = []): Gauge =>
    new Gauge({ name, help, labelNames, registers: [registry] });
  const databaseUp = gauge('crivo_database_up', 'Whether the database answered this scrape.');
  const age = gauge('crivo_queue_age_seconds', 'How long the oldest work has waited.', ['queue']);
  const size = gauge('crivo_queue_pending', 'How many pieces of work wait.', ['queue']);
  collectDefaultMetrics({ register: registry });
  startFromZero(metrics);

  return express.Router().get('/metrics', async (_request, response) => {
    const backlog = await answerInTime(readBacklog(db));
    databaseUp.set(backlog ? 1 : 0);
    // Without the database they are left out, since an old value would pass for the present one.
    age.reset();
    size.reset();
    for (const { queue, ageSeconds, pending } of backlog ?? []) {
      age.set({ queue }, ageSeconds);
      size.set({ queue }, pending);
    }
    response.type(registry.contentType).send(await registry.metrics());
  });
}
