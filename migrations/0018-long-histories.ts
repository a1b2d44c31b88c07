import { Migration } from '@mikro-orm/migrations';

// Most are partial, so that an ordinary turn writes to none of them. The GIN indexes skip the
// list of pending entries, which every search would have to read whole.
const SQL = `
-- All at once and in the order of a turn, or an older node's turns would deadlock with this.
lock table conversation, contact in access exclusive mode;

create index review_failed_index on review (workspace_id, mode, id) where failed_kinds <> '[]';
create index review_failed_kinds_index on review using gin (failed_kinds jsonb_path_ops)
  with (fastupdate = off) where failed_kinds <> '[]';
create index review_outcome_index on review (workspace_id, mode, outcome, id)
  where outcome <> 'PASSED';
create index finding_unmarked_index on finding (review_id)
  where mark is null and review_id is not null;

create index conversation_agent_id_mode_last_activity_at_id_index
  on conversation (agent_id, mode, last_activity_at, id);
drop index conversation_agent_id_index;
create index conversation_tags_index on conversation using gin (tags jsonb_path_ops)
  with (fastupdate = off) where tags <> '[]';

create index contact_text_index on contact using gin (
  searchable(coalesce(name, '') || ' ' || coalesce(email, '') || ' ' || coalesce(company, '')
    || ' ' || coalesce(external_id, '')) gin_trgm_ops
) with (fastupdate = off);
create index contact_phone_index on contact
  using gin (regexp_replace(phone, '[^0-9]', '', 'g') gin_trgm_ops) with (fastupdate = off);
`;

export class LongHistories extends Migration {
  override up(): void {
    this.addSql(SQL);
  }
}
