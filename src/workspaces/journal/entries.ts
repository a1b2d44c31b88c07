/** A journal is JSON Lines. It is a stored format: every later release must read these. */
import { z } from 'zod';
import { MemberRole } from '../members/role.js';

const common = z.object({
  /** The id of the change's audit entry. A backup that has that entry has the change. */
  id: z.uuid(),
  at: z.iso.datetime(),
  workspaceId: z.uuid(),
  subjectId: z.uuid(),
  /** Of the database that made the change: see `lineageOf`. */
  lineage: z.array(z.iso.datetime()),
});

const change = z.discriminatedUnion('kind', [
  common.extend({ kind: z.literal('contact erased'), formerIds: z.array(z.uuid()) }),
  common.extend({ kind: z.literal('key revoked') }),
  common.extend({ kind: z.literal('password changed') }),
  common.extend({
    kind: z.literal('role ended'),
    /** Null when the member was removed. */
    role: z.enum(MemberRole).nullable(),
    adopted: z.array(z.uuid()),
    adopterId: z.uuid().nullable(),
  }),
]);

export const journalLine = z.union([
  change,
  z.object({ kind: z.literal('started') }),
  z.object({ kind: z.literal('restored'), into: z.array(z.string()) }),
]);

export type JournalLine = z.infer<typeof journalLine>;
export type JournalEntry = z.infer<typeof change>;

type Unstamped<Entry> = Entry extends JournalEntry ? Omit<Entry, 'at' | 'lineage'> : never;
export type NewEntry = Unstamped<JournalEntry>;
