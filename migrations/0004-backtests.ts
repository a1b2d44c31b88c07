import { Migration } from '@mikro-orm/migrations';

const SQL = `
create table backtest (
  id uuid not null,
  workspace_id uuid not null,
  agent_id uuid not null,
  status text not null,
  guardrails jsonb not null,
  decisions jsonb not null,
  created_at timestamptz not null,
  primary key (id),
  constraint backtest_agent_id_foreign foreign key (agent_id)
    references agent (id) on update cascade on delete cascade
);
create index backtest_running_index on backtest (id) where status = 'RUNNING';
create index backtest_agent_id_id_index on backtest (agent_id, id);

create table backtest_result (
  id uuid not null,
  backtest_id uuid not null,
  review_id uuid not null,
  is_done boolean not null,
  is_changed boolean not null,
  before text,
  after text,
  findings jsonb not null,
  error text,
  primary key (id),
  constraint backtest_result_backtest_id_foreign foreign key (backtest_id)
    references backtest (id) on update cascade on delete cascade,
  constraint backtest_result_review_id_foreign foreign key (review_id)
    references review (id) on update cascade on delete cascade
);
create index backtest_result_review_id_index on backtest_result (review_id);
create index backtest_result_backtest_id_id_index on backtest_result (backtest_id, id);
`;

export class Backtests extends Migration {
  override up(): void {
    this.addSql(SQL);
  }
}
