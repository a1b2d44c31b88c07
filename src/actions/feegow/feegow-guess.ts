import { Entity, PrimaryKeyProp } from '@mikro-orm/core';
import { Integration } from '../../integrations/integration.js';
import { Column, Reference } from '../../platform/database/columns.js';
import type { Database } from '../../platform/database/database.js';
import { DAY_MS, fromNow } from '../../platform/time/durations.js';

const MAX_WRONG_GUESSES = 5;
const KEPT_MS = 7 * DAY_MS;

/** A birth date that did not match a CPF. It names no conversation, so that it outlives them all. */
@Entity()
export class FeegowGuess {
  [PrimaryKeyProp]?: ['integrationId', 'target', 'guess'];

  @Reference(() => Integration, { primary: true })
  integrationId!: string;

  /** A hash of the CPF. */
  @Column('text', { primary: true })
  target!: string;

  /** A hash of the CPF and the birth date. */
  @Column('text', { primary: true })
  guess!: string;

  @Column('time')
  expiresAt!: Date;
}

export type Guess = Pick<FeegowGuess, 'integrationId' | 'target' | 'guess'>;

/** False when the target has had all its guesses. One that is repeated counts once. */
export function countGuess(
  db: Database,
  { integrationId, target, guess }: Guess,
): Promise<boolean> {
  return db.transaction(async ({ em }) => {
    await em.execute('select pg_advisory_xact_lock(hashtext(?))', [`feegow ${target}`]);
    const earlier = await em.execute<{ guess: string }[]>(
      'select guess from feegow_guess where integration_id = ? and target = ? and expires_at > now()',
      [integrationId, target],
    );
    if (earlier.some((each) => each.guess === guess)) return true;
    if (earlier.length >= MAX_WRONG_GUESSES) return false;
    await em.execute(
      `insert into feegow_guess (integration_id, target, guess, expires_at) values (?, ?, ?, ?)
       on conflict (integration_id, target, guess) do update set expires_at = excluded.expires_at`,
      [integrationId, target, guess, fromNow(KEPT_MS)],
    );
    return true;
  });
}

/** For a guess that was right. */
export async function forgetGuess(
  db: Database,
  { integrationId, target, guess }: Guess,
): Promise<void> {
  await db.query('delete from feegow_guess where integration_id = ? and target = ? and guess = ?', [
    integrationId,
    target,
    guess,
  ]);
}

export async function forgetOldGuesses(db: Database): Promise<void> {
  await db.query('delete from feegow_guess where expires_at <= now()');
}
