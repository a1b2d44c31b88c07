import { Migration } from '@mikro-orm/migrations';

const SQL = `
create table contact (
  id uuid not null,
  workspace_id uuid not null,
  external_id text,
  name text,
  phone text,
  email text,
  created_at timestamptz not null,
  primary key (id),
  constraint contact_workspace_id_external_id_unique unique (workspace_id, external_id),
  constraint contact_workspace_id_foreign foreign key (workspace_id)
    references workspace (id) on update cascade on delete cascade
);

create table conversation (
  id uuid not null,
  workspace_id uuid not null,
  agent_id uuid not null,
  contact_id uuid,
  mode text not null,
  status text not null,
  status_since timestamptz not null,
  takeovers int not null,
  returned_at_position int,
  tags jsonb not null,
  assignee jsonb,
  handoff jsonb,
  simulates_writes boolean not null,
  owner_id uuid,
  about_id uuid,
  contact_token_hash text,
  message_count int not null,
  last_activity_at timestamptz not null,
  created_at timestamptz not null,
  primary key (id),
  constraint conversation_contact_token_hash_unique unique (contact_token_hash),
  constraint conversation_workspace_id_foreign foreign key (workspace_id)
    references workspace (id) on update cascade on delete cascade,
  constraint conversation_agent_id_foreign foreign key (agent_id)
    references agent (id) on update cascade on delete cascade,
  constraint conversation_contact_id_foreign foreign key (contact_id)
    references contact (id) on update cascade on delete set null
);
create index conversation_with_team_index
  on conversation (status, workspace_id, status_since) where status in ('WAITING_TEAM', 'TEAM');
create index conversation_contact_id_index on conversation (contact_id);
create index conversation_agent_id_index on conversation (agent_id);
create index conversation_workspace_id_mode_status_last_activity_at_id_index
  on conversation (workspace_id, mode, status, last_activity_at, id);
create index conversation_workspace_id_mode_last_activity_at_id_index
  on conversation (workspace_id, mode, last_activity_at, id);

create table message (
  id uuid not null,
  conversation_id uuid not null,
  position int not null,
  author text not null,
  text text not null,
  draft_id uuid,
  sender jsonb,
  idempotency_key text,
  is_unanswered boolean not null,
  turn_id uuid,
  screened jsonb,
  created_at timestamptz not null,
  primary key (id),
  constraint message_conversation_id_author_idempotency_key_unique
    unique (conversation_id, author, idempotency_key),
  constraint message_conversation_id_position_unique unique (conversation_id, position),
  constraint message_conversation_id_foreign foreign key (conversation_id)
    references conversation (id) on update cascade on delete cascade
);
create index message_unanswered_index on message (conversation_id) where is_unanswered;
create index message_turn_id_index on message (turn_id);

create table turn (
  id uuid not null,
  conversation_id uuid not null,
  claims int not null,
  leased_until timestamptz,
  takeovers int not null,
  record json not null,
  created_at timestamptz not null,
  primary key (id),
  constraint turn_conversation_id_foreign foreign key (conversation_id)
    references conversation (id) on update cascade on delete cascade
);
create unique index turn_open_unique on turn (conversation_id) where leased_until is not null;
create index turn_conversation_id_index on turn (conversation_id);

create table conversation_event (
  id uuid not null,
  workspace_id uuid not null,
  position bigint,
  conversation_id uuid,
  agent_id uuid not null,
  mode text not null,
  type text not null,
  is_for_contact boolean not null,
  data jsonb not null,
  at timestamptz not null,
  primary key (id),
  constraint conversation_event_workspace_id_position_unique unique (workspace_id, position),
  constraint conversation_event_workspace_id_foreign foreign key (workspace_id)
    references workspace (id) on update cascade on delete cascade,
  constraint conversation_event_conversation_id_foreign foreign key (conversation_id)
    references conversation (id) on update cascade on delete cascade
);
create index conversation_event_conversation_id_position_index
  on conversation_event (conversation_id, position);

create table event_counter (
  workspace_id uuid not null,
  position bigint not null,
  primary key (workspace_id),
  constraint event_counter_workspace_id_foreign foreign key (workspace_id)
    references workspace (id) on update cascade on delete cascade
);

-- Deferred, so the counter's row is locked only while a transaction commits. Whoever takes the
-- next position therefore commits later, and readers see positions appear in order.
create function give_event_position() returns trigger language plpgsql as $$
begin
  with counted as (
    insert into event_counter (workspace_id, position) values (new.workspace_id, 1)
    on conflict (workspace_id) do update set position = event_counter.position + 1
    returning position
  )
  update conversation_event set position = counted.position from counted where id = new.id;
  return null;
end
$$;

create constraint trigger give_event_position after insert on conversation_event
  deferrable initially deferred for each row execute function give_event_position();
`;

export class Conversations extends Migration {
  override up(): void {
    this.addSql(SQL);
  }
}
