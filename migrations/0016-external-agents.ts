import { Migration } from '@mikro-orm/migrations';

const SQL = `
create table external_settings (
  agent_id uuid not null,
  url text null,
  timeout_ms int not null,
  idempotent boolean not null,
  sealed_secret text null,
  key_id uuid null,
  primary key (agent_id),
  constraint external_settings_agent_id_foreign foreign key (agent_id)
    references agent (id) on update cascade on delete cascade
);

create table external_chat (
  conversation_id uuid not null,
  screened_ids jsonb not null,
  primary key (conversation_id),
  constraint external_chat_conversation_id_foreign foreign key (conversation_id)
    references conversation (id) on update cascade on delete cascade
);

create table external_answer (
  conversation_id uuid not null,
  key text not null,
  answer json not null,
  created_at timestamptz not null,
  primary key (conversation_id, key),
  constraint external_answer_conversation_id_foreign foreign key (conversation_id)
    references conversation (id) on update cascade on delete cascade
);
create index external_answer_created_at_index on external_answer (created_at);
`;

export class ExternalAgents extends Migration {
  override up(): void {
    this.addSql(SQL);
  }
}
