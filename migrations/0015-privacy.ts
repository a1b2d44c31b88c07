import { Migration } from '@mikro-orm/migrations';

const SQL = `
alter table event_counter add column expired_up_to bigint not null default 0;

create table retention_policy (
  workspace_id uuid not null,
  days int not null,
  due_at timestamptz not null,
  last_finished_at timestamptz null,
  event_position bigint not null,
  order_number int not null,
  contact_id uuid null,
  primary key (workspace_id),
  constraint retention_policy_workspace_id_foreign foreign key (workspace_id)
    references workspace (id) on update cascade on delete cascade
);

create table erased_send (
  id uuid not null,
  channel_id uuid not null,
  digests jsonb not null,
  left_by timestamptz not null,
  primary key (id),
  constraint erased_send_channel_id_foreign foreign key (channel_id)
    references channel (id) on update cascade on delete cascade
);
`;

export class Privacy extends Migration {
  override up(): void {
    this.addSql(SQL);
  }
}
