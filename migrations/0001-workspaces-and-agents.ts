import { Migration } from '@mikro-orm/migrations';

const SQL = `
create table workspace (
  id uuid not null,
  name text not null,
  time_zone text not null,
  monthly_credit_cap double precision,
  created_at timestamptz not null,
  primary key (id)
);

create table api_key (
  id uuid not null,
  workspace_id uuid not null,
  name text not null,
  secret_hash text not null,
  permissions jsonb not null,
  agent_id uuid,
  persisted_only boolean not null,
  is_from_settings boolean not null,
  created_at timestamptz not null,
  revoked_at timestamptz,
  primary key (id),
  constraint api_key_secret_hash_unique unique (secret_hash),
  constraint api_key_workspace_id_foreign foreign key (workspace_id)
    references workspace (id) on update cascade on delete cascade
);
create index api_key_workspace_id_id_index on api_key (workspace_id, id);

create table persisted_operation (
  api_key_id uuid not null,
  hash text not null,
  body text not null,
  primary key (api_key_id, hash),
  constraint persisted_operation_api_key_id_foreign foreign key (api_key_id)
    references api_key (id) on update cascade on delete cascade
);

create table integration (
  id uuid not null,
  workspace_id uuid not null,
  type text not null,
  name text not null,
  config json not null,
  sealed_credentials text not null,
  created_at timestamptz not null,
  primary key (id),
  constraint integration_workspace_id_foreign foreign key (workspace_id)
    references workspace (id) on update cascade on delete cascade
);
create index integration_workspace_id_id_index on integration (workspace_id, id);

create table usage_record (
  id uuid not null,
  workspace_id uuid not null,
  agent_id uuid not null,
  conversation_id uuid,
  purpose text not null,
  model text not null,
  input_tokens int not null,
  output_tokens int not null,
  credits double precision not null,
  created_at timestamptz not null,
  primary key (id),
  constraint usage_record_workspace_id_foreign foreign key (workspace_id)
    references workspace (id) on update cascade on delete cascade
);
create index usage_record_workspace_id_id_index on usage_record (workspace_id, id);
create index usage_record_workspace_id_created_at_index
  on usage_record (workspace_id, created_at);

create table usage_month (
  workspace_id uuid not null,
  month text not null,
  credits double precision not null,
  primary key (workspace_id, month),
  constraint usage_month_workspace_id_foreign foreign key (workspace_id)
    references workspace (id) on update cascade on delete cascade
);

create table model_rate (
  workspace_id uuid not null,
  model text not null,
  credits_per_thousand_tokens double precision not null,
  primary key (workspace_id, model),
  constraint model_rate_workspace_id_foreign foreign key (workspace_id)
    references workspace (id) on update cascade on delete cascade
);

create table agent (
  id uuid not null,
  workspace_id uuid not null,
  name text not null,
  kind text not null,
  instructions text not null,
  goals jsonb not null,
  shareable jsonb not null,
  revision_id uuid not null,
  holding_message text not null,
  max_interactions int not null,
  model text,
  time_zone text not null,
  quiet_ms int,
  history_tokens int not null,
  return_after_minutes int not null,
  on_review_error text not null,
  created_at timestamptz not null,
  primary key (id),
  constraint agent_workspace_id_foreign foreign key (workspace_id)
    references workspace (id) on update cascade on delete cascade
);
create index agent_workspace_id_id_index on agent (workspace_id, id);

create table agent_revision (
  id uuid not null,
  agent_id uuid not null,
  instructions text not null,
  goals jsonb not null,
  shareable jsonb not null,
  primary key (id),
  constraint agent_revision_agent_id_foreign foreign key (agent_id)
    references agent (id) on update cascade on delete cascade
);
create index agent_revision_agent_id_index on agent_revision (agent_id);
`;

export class WorkspacesAndAgents extends Migration {
  override up(): void {
    this.addSql(SQL);
  }
}
