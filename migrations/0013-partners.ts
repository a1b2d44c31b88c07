import { Migration } from '@mikro-orm/migrations';

const SQL = `
alter table persisted_operation
  add column fingerprint text null,
  add column created_at timestamptz not null default now();
create index persisted_operation_api_key_id_fingerprint_index
  on persisted_operation (api_key_id, fingerprint);

create table event_webhook (
  id uuid not null,
  workspace_id uuid not null,
  name text not null,
  url text not null,
  agent_id uuid null,
  event_types jsonb null,
  is_paused boolean not null,
  sealed_secret text not null,
  position bigint not null,
  leased_until timestamptz null,
  failure_streak int not null,
  failing_since timestamptz null,
  rests_until timestamptz null,
  created_at timestamptz not null,
  primary key (id),
  constraint event_webhook_workspace_id_foreign foreign key (workspace_id)
    references workspace (id) on update cascade on delete cascade
);
create index event_webhook_workspace_id_id_index on event_webhook (workspace_id, id);

create table event_delivery (
  id uuid not null,
  webhook_id uuid not null,
  event_id uuid not null,
  status text not null,
  tries int not null,
  queued_at timestamptz not null,
  due_at timestamptz null,
  last_tried_at timestamptz null,
  response_status int null,
  error text null,
  primary key (id),
  constraint event_delivery_event_id_webhook_id_unique unique (event_id, webhook_id),
  constraint event_delivery_webhook_id_foreign foreign key (webhook_id)
    references event_webhook (id) on update cascade on delete cascade,
  constraint event_delivery_event_id_foreign foreign key (event_id)
    references conversation_event (id) on update cascade on delete cascade
);
create index event_delivery_webhook_id_id_index on event_delivery (webhook_id, id);
create index event_delivery_webhook_id_status_id_index on event_delivery (webhook_id, status, id);
create index event_delivery_due_index on event_delivery (webhook_id, due_at, id)
  where due_at is not null;
`;

export class Partners extends Migration {
  override up(): void {
    this.addSql(SQL);
  }
}
