import { Migration } from '@mikro-orm/migrations';

const SQL = `
alter table conversation
  add column read_up_to int not null default 0,
  add column discard_at timestamptz null;
create index conversation_throwaway_index on conversation (discard_at) where discard_at is not null;

update conversation set read_up_to = written.position
from (
  select conversation_id, max(position) as position from message
  where author = 'TEAM' group by conversation_id
) as written
where id = written.conversation_id;

-- An index needs an immutable function, which unaccent is not. This form of body binds its names
-- now, so it also works under the bare search path of a restore or a reindex.
create function searchable(words text) returns text language sql immutable strict parallel safe
  return lower(unaccent('unaccent'::regdictionary, words));
create index message_text_index on message using gin (searchable(text) gin_trgm_ops);
`;

export class Inbox extends Migration {
  override up(): void {
    this.addSql(SQL);
  }
}
