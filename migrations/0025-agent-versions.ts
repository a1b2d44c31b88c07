import { Migration } from '@mikro-orm/migrations';

const SQL = `
-- First, as in a turn, or an older node's turns would deadlock with this.
lock table conversation in access exclusive mode;

create table agent_version (
  id uuid not null,
  agent_id uuid not null,
  number int not null,
  document jsonb not null,
  created_at timestamptz not null,
  primary key (id),
  constraint agent_version_agent_id_foreign foreign key (agent_id)
    references agent (id) on update cascade on delete cascade
);
create index agent_version_agent_id_index on agent_version (agent_id);
create unique index agent_version_number_unique on agent_version (agent_id, number)
  where number > 0;

alter table agent_trigger add column revision_id uuid;
update agent_trigger set revision_id = id;
alter table agent_trigger
  drop constraint agent_trigger_pkey,
  drop constraint agent_trigger_agent_id_name_unique,
  add primary key (revision_id);
create index agent_trigger_id_index on agent_trigger (id);
create index agent_trigger_agent_id_index on agent_trigger (agent_id);

-- A version takes the id of its brief's revision, so that no review has to be rewritten.
insert into agent_version (id, agent_id, number, created_at, document)
select a.revision_id, a.id, 1, now(), jsonb_build_object(
  'settings', jsonb_build_object(
    'name', a.name,
    'instructions', a.instructions,
    'goals', a.goals,
    'shareable', a.shareable,
    'holdingMessage', a.holding_message,
    'maxInteractions', a.max_interactions,
    'providerId', a.provider_id,
    'model', a.model,
    'reasoningEffort', a.reasoning_effort,
    'judgeProviderId', a.judge_provider_id,
    'judgeModel', a.judge_model,
    'judgeReasoningEffort', a.judge_reasoning_effort,
    'fallbackProviderId', a.fallback_provider_id,
    'fallbackModel', a.fallback_model,
    'timeZone', a.time_zone,
    'quietMs', a.quiet_ms,
    'historyTokens', a.history_tokens,
    'returnAfterMinutes', a.return_after_minutes,
    'onReviewError', a.on_review_error),
  'triggers', (select coalesce(jsonb_agg(revision_id order by id), '[]')
    from agent_trigger where agent_id = a.id),
  'checks', (select coalesce(jsonb_agg(saved || jsonb_build_object('id', saved -> 'kind')), '[]')
    from jsonb_array_elements(g.guardrails) as saved),
  'preDecision', coalesce(g.pre_decision, '{"enabled": false, "rules": []}'))
from agent a left join guardrail_settings g on g.agent_id = a.id;

-- Of an agent's earlier states only the brief was kept, and reviews still point at it.
insert into agent_version (id, agent_id, number, created_at, document)
select r.id, r.agent_id, 0, now(), jsonb_build_object(
  'settings', (v.document -> 'settings') || jsonb_build_object(
    'instructions', r.instructions, 'goals', r.goals, 'shareable', r.shareable),
  'triggers', '[]'::jsonb,
  'checks', '[]'::jsonb,
  'preDecision', '{"enabled": false, "rules": []}'::jsonb)
from agent_revision r join agent_version v on v.agent_id = r.agent_id
where r.id <> v.id;

drop table agent_revision, guardrail_settings;
alter table agent rename column revision_id to version_id;
alter table agent
  drop column instructions,
  drop column goals,
  drop column shareable,
  drop column holding_message,
  drop column max_interactions,
  drop column model,
  drop column reasoning_effort,
  drop column judge_model,
  drop column judge_reasoning_effort,
  drop column fallback_model,
  drop column time_zone,
  drop column history_tokens,
  drop column on_review_error;

alter table review rename column revision_id to agent_version_id;

-- With no default, key or index, so that the turns which have ended are not rewritten.
alter table turn add column agent_version_id uuid;
update turn set agent_version_id = a.version_id
from conversation c join agent a on a.id = c.agent_id
where turn.leased_until is not null and c.id = turn.conversation_id;
`;

export class AgentVersions extends Migration {
  override up(): void {
    this.addSql(SQL);
  }
}
