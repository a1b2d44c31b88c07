import { Migration } from '@mikro-orm/migrations';

const SQL = `
create table audit_entry (
  id uuid not null,
  workspace_id uuid not null,
  actor_id uuid null,
  actor_name text not null,
  action text not null,
  subject text not null,
  subject_id text not null,
  subject_name text null,
  agent_id uuid null,
  changes json not null,
  created_at timestamptz not null,
  primary key (id),
  constraint audit_entry_workspace_id_foreign foreign key (workspace_id)
    references workspace (id) on update cascade on delete cascade
);
create index audit_entry_workspace_id_id_index on audit_entry (workspace_id, id);
`;

export class AuditTrail extends Migration {
  override up(): void {
    this.addSql(SQL);
  }
}
