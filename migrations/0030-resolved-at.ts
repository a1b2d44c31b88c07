import { Migration } from '@mikro-orm/migrations';

/** What was looked up before a conversation was last resolved is outdated. */
export class ResolvedAt extends Migration {
  override up(): void {
    this.addSql(`
      alter table conversation add column resolved_at timestamptz null;

      update conversation set resolved_at = status_since where status = 'RESOLVED';
      update conversation set resolved_at = resolved.at
      from (
        select conversation_id, max(at) as at from conversation_event
        where type = 'StatusChanged' and data ->> 'status' = 'RESOLVED'
        group by conversation_id
      ) as resolved
      where id = resolved.conversation_id and resolved_at is null;
    `);
  }
}
