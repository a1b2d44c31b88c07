import { Migration } from '@mikro-orm/migrations';

const SQL = `
create table webchat (
  agent_id uuid not null,
  enabled boolean not null,
  allowed_origins jsonb not null,
  primary key (agent_id),
  constraint webchat_agent_id_foreign foreign key (agent_id)
    references agent (id) on update cascade on delete cascade
);

create table webchat_visit (
  conversation_id uuid not null,
  primary key (conversation_id),
  constraint webchat_visit_conversation_id_foreign foreign key (conversation_id)
    references conversation (id) on update cascade on delete cascade
);
`;

export class Webchats extends Migration {
  override up(): void {
    this.addSql(SQL);
  }
}
