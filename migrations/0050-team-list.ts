import { Migration } from '@mikro-orm/migrations';

// A member with no mark of their own follows `read_up_to`, so today's marks need no copying.
const UNREAD = `
alter table conversation add column read_marks jsonb, add column marked_unread_by jsonb,
  add column answered_up_to int not null default 0;

-- With the team, the agent's last answer is the one before the message that was handed off.
update conversation c set answered_up_to = case
  when status = 'RESOLVED' then message_count
  else coalesce((
    select max(position) from message
    where conversation_id = c.id and author = 'AGENT' and position <= case
      when c.status = 'AGENT' and c.team_back_at is null then c.message_count
      else (select max(position) from message
        where conversation_id = c.id and author = 'CONTACT' and created_at <= c.status_since)
    end), 0)
  end
where mode = 'LIVE' and message_count > read_up_to;
`;

const TAGS = `
create table conversation_tag (
  conversation_id uuid not null, tag text not null, agent_id uuid not null,
  constraint conversation_tag_pkey primary key (conversation_id, tag));
insert into conversation_tag (conversation_id, tag, agent_id)
select distinct id, jsonb_array_elements_text(tags), agent_id from conversation
where mode = 'LIVE' and tags <> '[]';
alter table conversation_tag add constraint conversation_tag_conversation_id_foreign
  foreign key (conversation_id) references conversation (id) on update cascade on delete cascade;
create index conversation_tag_name_index on conversation_tag (agent_id, searchable(tag), tag);
create index conversation_tag_text_index on conversation_tag
  using gin (searchable(tag) gin_trgm_ops) with (fastupdate = off);
`;

const SEARCH = String.raw`
-- "Ligue (11) 98765-4321, às 9h" gives " 11987654321 9 ".
create function digits_in(words text) returns text language sql immutable strict parallel safe
  return regexp_replace(
    regexp_replace(words, '[ ().+/\u00a0\u2010-\u2015-]', '', 'g'), '[^0-9]+', ' ', 'g');
create index message_digits_index on message using gin (digits_in(text) gin_trgm_ops)
  with (fastupdate = off) where text ~ '([0-9][^0-9]{0,3}){8}';

create index contact_visitor_index on contact (workspace_id, right(id::text, 4) text_pattern_ops)
  where coalesce(name, phone, email, external_id) is null;
`;

const DAYS = `
create index message_conversation_id_created_at_index on message (conversation_id, created_at);

drop index conversation_workspace_id_mode_last_activity_at_id_index;
drop index conversation_workspace_id_mode_status_last_activity_at_id_index;
drop index conversation_agent_id_mode_last_activity_at_id_index;
create index conversation_list_index
  on conversation (workspace_id, mode, last_activity_at, id, created_at);
create index conversation_status_list_index
  on conversation (workspace_id, mode, status, last_activity_at, id, created_at);
create index conversation_agent_list_index
  on conversation (agent_id, mode, last_activity_at, id, created_at);
`;

export class TeamList extends Migration {
  override up(): void {
    // All at once and in the order of a turn, or an older node's turns would deadlock with this.
    this.addSql('lock table conversation, contact, message in access exclusive mode;');
    for (const sql of [UNREAD, TAGS, SEARCH, DAYS]) this.addSql(sql);
  }
}
