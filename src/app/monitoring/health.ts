import express, { type Router } from 'express';
import type { Database } from '../../platform/database/database.js';
import { answerInTime } from './in-time.js';

/** Redis and the model are left out: they fail for every node at once, and Crivo goes on without. */
export function healthRoutes(db: Database, stopping: AbortSignal): Router {
  async function whyNotReady(): Promise<string | null> {
    if (stopping.aborted) return 'The node is stopping.';
    return (await answerInTime(db.query('select 1'))) ? null : 'The database is unavailable.';
  }

  return express
    .Router()
    .get('/healthz', (_request, response) => void response.json({ status: 'ok' }))
    .get('/readyz', async (_request, response) => {
      const reason = await whyNotReady();
      response.status(reason === null ? 200 : 503).json({ status: reason ?? 'ready' });
    });
}
