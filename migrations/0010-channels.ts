import { Migration } from '@mikro-orm/migrations';

const SQL = `
alter table contact add column former_ids jsonb not null default '[]';

alter table conversation
  add column channel_id uuid null,
  add column window_ends_at timestamptz null,
  add column ad_referral jsonb null,
  add column offer_id uuid null,
  add column forgotten_up_to int null;

alter table message
  add column content jsonb null,
  add column awaits_transcript boolean not null default false,
  add column written_at timestamptz null,
  add column delivery text null,
  add column delivery_error text null,
  add column resent_at timestamptz null;
create index message_queued_index on message (conversation_id, position) where delivery = 'QUEUED';

create table channel (
  id uuid not null,
  workspace_id uuid not null,
  agent_id uuid not null,
  integration_id uuid not null,
  type text not null,
  name text not null,
  sends_buttons boolean not null,
  sealed_secret text not null,
  created_at timestamptz not null,
  primary key (id),
  constraint channel_integration_id_unique unique (integration_id),
  constraint channel_workspace_id_foreign foreign key (workspace_id)
    references workspace (id) on update cascade on delete cascade,
  constraint channel_agent_id_foreign foreign key (agent_id)
    references agent (id) on update cascade on delete cascade,
  constraint channel_integration_id_foreign foreign key (integration_id)
    references integration (id) on update cascade on delete no action
);
create index channel_agent_id_index on channel (agent_id);
create index channel_workspace_id_id_index on channel (workspace_id, id);

create table channel_identity (
  workspace_id uuid not null,
  key text not null,
  contact_id uuid not null,
  primary key (workspace_id, key),
  constraint channel_identity_workspace_id_foreign foreign key (workspace_id)
    references workspace (id) on update cascade on delete cascade,
  constraint channel_identity_contact_id_foreign foreign key (contact_id)
    references contact (id) on update cascade on delete cascade
);
create index channel_identity_contact_id_index on channel_identity (contact_id);

create table channel_chat (
  conversation_id uuid not null,
  phone text null,
  opaque_id text null,
  last_message_id text null,
  primary key (conversation_id),
  constraint channel_chat_conversation_id_foreign foreign key (conversation_id)
    references conversation (id) on update cascade on delete cascade
);

create table channel_inbox_item (
  id uuid not null,
  channel_id uuid not null,
  key text not null,
  kind text not null,
  provider_id text null,
  party jsonb null,
  event json null,
  failures int not null,
  due_at timestamptz null,
  received_at timestamptz not null,
  primary key (id),
  constraint channel_inbox_item_channel_id_key_unique unique (channel_id, key),
  constraint channel_inbox_item_channel_id_foreign foreign key (channel_id)
    references channel (id) on update cascade on delete cascade
);
create index channel_inbox_item_channel_id_received_at_index
  on channel_inbox_item (channel_id, received_at);
create index channel_inbox_item_pending_index
  on channel_inbox_item (channel_id, id) where due_at is not null;

create table message_part (
  id uuid not null,
  message_id uuid not null,
  conversation_id uuid not null,
  channel_id uuid not null,
  position int not null,
  payload jsonb not null,
  status text not null,
  provider_id text null,
  error text null,
  tries int not null,
  started_at timestamptz null,
  due_at timestamptz not null,
  gives_up_at timestamptz not null,
  primary key (id),
  constraint message_part_message_id_position_unique unique (message_id, position),
  constraint message_part_message_id_foreign foreign key (message_id)
    references message (id) on update cascade on delete cascade,
  constraint message_part_conversation_id_foreign foreign key (conversation_id)
    references conversation (id) on update cascade on delete cascade
);
create index message_part_channel_id_provider_id_index on message_part (channel_id, provider_id);
create index message_part_channel_id_started_at_index on message_part (channel_id, started_at);
create index message_part_conversation_id_started_at_index
  on message_part (conversation_id, started_at);
create index message_part_sending_index on message_part (channel_id) where status = 'SENDING';

create table attachment (
  message_id uuid not null,
  source json null,
  mime_type text null,
  bytes bytea null,
  tries int not null,
  due_at timestamptz null,
  primary key (message_id),
  constraint attachment_message_id_foreign foreign key (message_id)
    references message (id) on update cascade on delete cascade
);
create index attachment_due_index on attachment (due_at) where due_at is not null;
`;

export class Channels extends Migration {
  override up(): void {
    this.addSql(SQL);
  }
}
