import express, { type Router } from 'express';
import type { Storage } from '../storage.js';
import { answerInTime } from './in-time.js';

/** Redis and the model are left out: they fail for every node at once, and Crivo goes on without. */
export function healthRoutes(storage: Storage, stopping: AbortSignal): Router {
  async function whyNotReady(): Promise<string | null> {
    if (stopping.aborted) return 'The node is stopping.';
    const isAnswered = await answerInTime(storage.db.query('select 1'));
    return storage.trouble() ?? (isAnswered ? null : 'The database is unavailable.');
  }

  return express
    .Router()
    .get('/healthz', (_request, response) => {
      // The embedded database is part of this process, and so of its health.
      const trouble = storage.trouble();
      response.status(trouble === null ? 200 : 503).json({ status: trouble ?? 'ok' });
    })
    .get('/readyz', async (_request, response) => {
      const reason = await whyNotReady();
      response.status(reason === null ? 200 : 503).json({ status: reason ?? 'ready' });
    });
}
