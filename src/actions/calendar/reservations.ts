import { DateTime } from 'luxon';
import type { TimeSpan } from '../../integrations/google/events.js';
import type { Database } from '../../platform/database/database.js';

/**
 * Longer than an insert can take with all its timeouts. It is read from the database's clock, which
 * every node shares.
 */
const EXPIRY = `now() + interval '2 minutes'`;

/** `KEPT` means that an earlier try of the same booking had reserved the slot. */
export type ReservationOutcome = 'RESERVED' | 'KEPT' | 'TAKEN';

export interface Reservation extends TimeSpan {
  id: string;
  contactId: string | null;
}

type ReservationRow = Pick<Reservation, 'id' | 'contactId'> & Record<'startMs' | 'endMs', number>;

/** The reservations of one calendar. Each is committed before Google is called. */
export class Reservations {
  constructor(
    private readonly db: Database,
    private readonly workspaceId: string,
    private readonly calendar: string,
  ) {}

  reserve(id: string, slot: TimeSpan, contactId: string | null): Promise<ReservationOutcome> {
    const { workspaceId, calendar } = this;
    const [start, end] = [slot.start.toJSDate(), slot.end.toJSDate()];
    return this.db.transaction(async ({ em }) => {
      // No unique index can tell that two slots overlap, so a workspace's bookings queue here.
      await em.execute('select 1 from workspace where id = ? for no key update', [workspaceId]);
      await em.execute(
        'delete from slot_reservation where workspace_id = ? and expires_at <= now()',
        [workspaceId],
      );
      const overlapping = await em.execute<{ id: string }[]>(
        `select id from slot_reservation
         where workspace_id = ? and calendar = ? and ends_at > ? and starts_at < ?`,
        [workspaceId, calendar, start, end],
      );
      if (overlapping.some((other) => other.id !== id)) return 'TAKEN';

      await em.execute(
        `insert into slot_reservation
           (id, workspace_id, calendar, contact_id, starts_at, ends_at, expires_at)
         values (?, ?, ?, ?, ?, ?, ${EXPIRY})
         on conflict (id) do update set
           calendar = excluded.calendar, contact_id = excluded.contact_id,
           starts_at = excluded.starts_at, ends_at = excluded.ends_at,
           expires_at = excluded.expires_at`,
        [id, workspaceId, calendar, contactId, start, end],
      );
      return overlapping.length > 0 ? 'KEPT' : 'RESERVED';
    });
  }

  /** False when the reservation has run out, so that the slot may be another's by now. */
  async extend(id: string): Promise<boolean> {
    const extended = await this.db.queryIds(
      `update slot_reservation set expires_at = ${EXPIRY}
       where id = ? and expires_at > now() returning id`,
      [id],
    );
    return extended.length > 0;
  }

  async release(id: string): Promise<void> {
    await this.db.query('delete from slot_reservation where id = ?', [id]);
  }

  async current(zone: string): Promise<Reservation[]> {
    const rows = await this.db.query<ReservationRow>(
      `select id, contact_id as "contactId",
              date_part('epoch', starts_at) * 1000 as "startMs",
              date_part('epoch', ends_at) * 1000 as "endMs"
       from slot_reservation where workspace_id = ? and calendar = ? and expires_at > now()`,
      [this.workspaceId, this.calendar],
    );
    return rows.map(({ id, contactId, startMs, endMs }) => ({
      id,
      contactId,
      start: DateTime.fromMillis(startMs, { zone }),
      end: DateTime.fromMillis(endMs, { zone }),
    }));
  }
}
