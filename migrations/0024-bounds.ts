import { Migration } from '@mikro-orm/migrations';

const SQL = `
alter table webchat_visit add column network text;

create table visitor_usage (
  workspace_id uuid not null,
  day text not null,
  spender text not null,
  tokens double precision not null,
  credits double precision not null,
  refusals int not null,
  primary key (workspace_id, day, spender),
  constraint visitor_usage_workspace_id_foreign foreign key (workspace_id)
    references workspace (id) on update cascade on delete cascade
);
`;

export class Bounds extends Migration {
  override up(): void {
    this.addSql(SQL);
  }
}
