const setting = (name) => `document -> 'settings' ->> '${name}'`;
const BRIEF = ['instructions', 'goals', 'shareable'].map((name) => `${setting(name)} as ${name}`);

/** Reads what release 0.1.0 kept in these tables from where agents' versions keep it now. */
export const RELEASED_TABLES = {
  agent: `(
    select a.*, a.version_id as revision_id, ${BRIEF},
      ${setting('holdingMessage')} as holding_message,
      ${setting('maxInteractions')} as max_interactions,
      ${setting('model')} as model,
      ${setting('timeZone')} as time_zone,
      ${setting('historyTokens')} as history_tokens,
      ${setting('onReviewError')} as on_review_error
    from agent a join agent_version v on v.id = a.version_id) as agent`,
  agent_revision: `(select id, agent_id, ${BRIEF} from agent_version) as agent_revision`,
  guardrail_settings: `(
    select agent_id, document -> 'preDecision' as pre_decision,
      (select jsonb_agg(each - 'id') from jsonb_array_elements(document -> 'checks') each) as guardrails
    from agent_version where document -> 'checks' <> '[]') as guardrail_settings`,
  backtest: `(
    select id, workspace_id, agent_id, status, decisions, created_at,
      (select jsonb_agg(each - 'id') from jsonb_array_elements(guardrails) each) as guardrails
    from backtest) as backtest`,
  backtest_result: `(
    select id, backtest_id, review_id, is_done, is_changed, before, after, error,
      (select coalesce(jsonb_agg(each - 'checkId' - 'label'), '[]')
       from jsonb_array_elements(findings) each) as findings
    from backtest_result) as backtest_result`,
  review: `(
    select unnamed.*, review.agent_version_id as revision_id
    from review, jsonb_populate_record(review, jsonb_build_object('postponed',
      (select jsonb_agg(each - 'id') from jsonb_array_elements(postponed) each))) unnamed) as review`,
};
