import { LockMode } from '@mikro-orm/core';
import { z } from 'zod';
import type { Database } from '../../platform/database/database.js';
import type { Jobs } from '../../platform/jobs/jobs.js';
import { parseInput } from '../../platform/validation.js';
import { requirePermission, requireWholeWorkspace, type Actor } from '../../workspaces/actor.js';
import { audit, changesFrom } from '../../workspaces/audit/audit-entry.js';
import { RetentionPolicy } from './retention-policy.js';

/** A day at least, since an unconfirmed write must be remembered that long not to happen twice. */
const RANGE = 'Must be from 1 to 36,500 days.';
const period = z.int().min(1, RANGE).max(36_500, RANGE).nullable();

export class RetentionService {
  constructor(
    private readonly db: Database,
    private readonly jobs: Jobs,
  ) {}

  find(actor: Actor): Promise<RetentionPolicy | null> {
    const { workspaceId } = requireWholeWorkspace(actor, 'WORKSPACE_MANAGE');
    return this.db.fork().findOne(RetentionPolicy, { workspaceId });
  }

  /** Waits for a batch under way, so nothing is deleted by the old period once this returns. */
  save(actor: Actor, givenDays: number | null): Promise<RetentionPolicy | null> {
    // It erases as `contactErase` does, so it needs as much.
    requirePermission(actor, 'CONVERSATIONS_READ');
    requirePermission(actor, 'CONVERSATIONS_WRITE');
    const staff = requireWholeWorkspace(actor, 'WORKSPACE_MANAGE');
    const { workspaceId } = staff;
    const days = parseInput(period, givenDays, ['days']);

    return this.db.transaction(async (tx) => {
      const { em } = tx;
      // Two first saves have no row of their own to queue on.
      await em.execute('select from workspace where id = ? for no key update', [workspaceId]);
      const lock = { lockMode: LockMode.PESSIMISTIC_WRITE } as const;
      const stored = await em.findOne(RetentionPolicy, { workspaceId }, lock);

      const changes = changesFrom({ retentionDays: stored?.days ?? null }, { retentionDays: days });
      audit(em, staff, {
        action: 'UPDATED',
        subject: 'WORKSPACE',
        subjectId: workspaceId,
        changes,
      });
      if (days === null) {
        if (stored) em.remove(stored);
        return null;
      }

      tx.afterCommit(() => this.jobs.wake('retention', { key: workspaceId, workspaceId }));
      const newPass = { days, dueAt: new Date(), eventPosition: 0, contactId: null };
      if (!stored) return em.create(RetentionPolicy, { workspaceId, ...newPass });
      if (stored.days !== days) stored.lastFinishedAt = null;
      return Object.assign(stored, newPass);
    });
  }
}
