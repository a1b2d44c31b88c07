import { Migration } from '@mikro-orm/migrations';

const SQL = `
create table agent_trigger (
  id uuid not null,
  workspace_id uuid not null,
  agent_id uuid not null,
  name text not null,
  description text not null,
  parameters json,
  action json not null,
  interpret_response boolean not null,
  response_directive text,
  copilot_only boolean not null,
  primary key (id),
  constraint agent_trigger_agent_id_name_unique unique (agent_id, name),
  constraint agent_trigger_agent_id_foreign foreign key (agent_id)
    references agent (id) on update cascade on delete cascade
);

create table trigger_run (
  id uuid not null,
  conversation_id uuid not null,
  turn_id uuid not null,
  trigger_name text not null,
  action json,
  effect text,
  arguments json,
  in_background boolean not null,
  status text not null,
  result text,
  tries int not null,
  may_have_happened boolean not null,
  due_at timestamptz,
  created_at timestamptz not null,
  primary key (id),
  constraint trigger_run_conversation_id_foreign foreign key (conversation_id)
    references conversation (id) on update cascade on delete cascade
);
create index trigger_run_due_index on trigger_run (due_at) where due_at is not null;
create index trigger_run_conversation_id_id_index on trigger_run (conversation_id, id);

create table guardrail_settings (
  agent_id uuid not null,
  guardrails jsonb not null,
  pre_decision jsonb not null,
  primary key (agent_id),
  constraint guardrail_settings_agent_id_foreign foreign key (agent_id)
    references agent (id) on update cascade on delete cascade
);

create table decision_version (
  id uuid not null,
  workspace_id uuid not null,
  kind text not null,
  version int not null,
  question text,
  author jsonb not null,
  created_at timestamptz not null,
  primary key (id),
  constraint decision_version_workspace_id_kind_version_unique
    unique (workspace_id, kind, version),
  constraint decision_version_workspace_id_foreign foreign key (workspace_id)
    references workspace (id) on update cascade on delete cascade
);

create table review (
  id uuid not null,
  workspace_id uuid not null,
  agent_id uuid not null,
  mode text not null,
  conversation_id uuid not null,
  draft_id uuid not null,
  attempt int not null,
  draft text not null,
  outcome text not null,
  failed_kinds jsonb not null,
  skipped jsonb not null,
  error text,
  postponed jsonb,
  revision_id uuid not null,
  evidence json not null,
  created_at timestamptz not null,
  primary key (id),
  constraint review_conversation_id_foreign foreign key (conversation_id)
    references conversation (id) on update cascade on delete cascade
);
create index review_pending_index on review (created_at) where postponed is not null;
create index review_conversation_id_id_index on review (conversation_id, id);
create index review_agent_id_mode_id_index on review (agent_id, mode, id);
create index review_workspace_id_mode_id_index on review (workspace_id, mode, id);
create index review_workspace_id_mode_created_at_index on review (workspace_id, mode, created_at);

create table screening (
  id uuid not null,
  workspace_id uuid not null,
  agent_id uuid not null,
  mode text not null,
  conversation_id uuid not null,
  message_id uuid not null,
  action text,
  rule_number int,
  route text,
  error text,
  postponed jsonb,
  created_at timestamptz not null,
  primary key (id),
  constraint screening_conversation_id_foreign foreign key (conversation_id)
    references conversation (id) on update cascade on delete cascade
);
create index screening_pending_index on screening (created_at) where postponed is not null;
create index screening_message_id_index on screening (message_id);
create index screening_conversation_id_index on screening (conversation_id);
create index screening_workspace_id_mode_created_at_index
  on screening (workspace_id, mode, created_at);

create table finding (
  id uuid not null,
  workspace_id uuid not null,
  agent_id uuid not null,
  mode text not null,
  review_id uuid,
  screening_id uuid,
  kind text not null,
  action text not null,
  reason text not null,
  guidance text,
  source text not null,
  decision_version int,
  mark text,
  created_at timestamptz not null,
  primary key (id),
  constraint finding_review_id_foreign foreign key (review_id)
    references review (id) on update cascade on delete cascade,
  constraint finding_screening_id_foreign foreign key (screening_id)
    references screening (id) on update cascade on delete cascade
);
create index finding_screening_id_index on finding (screening_id);
create index finding_review_id_index on finding (review_id);
create index finding_workspace_id_mode_created_at_index
  on finding (workspace_id, mode, created_at);
`;

export class TriggersAndGuardrails extends Migration {
  override up(): void {
    this.addSql(SQL);
  }
}
