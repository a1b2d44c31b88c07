import { CHARGE_VISITOR } from '../conversations/webchat/visitor-usage.js';
import type { Database } from '../platform/database/database.js';
import { newId } from '../platform/ids.js';
import { currentDay, currentMonth } from '../platform/time/local-time.js';
import type { UsageListener } from '../platform/model/types.js';
import type { Workspace } from '../workspaces/workspace.js';
import { UsageMonth, type UsagePurpose } from './usage-record.js';

const DEFAULT_CREDITS_PER_THOUSAND = 1;

/** Who a model call is charged to. */
export interface Payer {
  workspace: Workspace;
  agentId: string;
  conversationId: string | null;
}

export function roundCredits(credits: number): number {
  return Math.round(credits * 1e6) / 1e6;
}

/** Records model calls as they happen, and tells when the monthly cap is reached. */
export class UsageMeter {
  constructor(private readonly db: Database) {}

  recorder(payer: Payer, purpose: UsagePurpose): UsageListener {
    const { workspace, agentId, conversationId } = payer;
    return async ({ model, inputTokens, cachedTokens, outputTokens }) => {
      const record = [newId(), workspace.id, agentId, conversationId, purpose, model];
      const thousands = (inputTokens + outputTokens) / 1000;
      const tokens = [inputTokens, cachedTokens, outputTokens, new Date(), thousands];
      const rate = [workspace.id, model, DEFAULT_CREDITS_PER_THOUSAND];
      // It does not wait for the disk, since storing the call's result will flush this too.
      await this.db.query(
        `with recorded as (
           insert into usage_record (id, workspace_id, agent_id, conversation_id, purpose, model,
             input_tokens, cached_tokens, output_tokens, created_at, credits)
           values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ? * coalesce(
             (select credits_per_thousand_tokens from model_rate where workspace_id = ? and model = ?),
             ?))
           returning *
         ), charge as (
           select workspace_id, conversation_id, ? as day, input_tokens + output_tokens as tokens,
             credits, 0 as refusals
           from recorded where purpose <> 'BACKTEST'
         ), charged as (${CHARGE_VISITOR})
         insert into usage_month (workspace_id, month, credits)
         select workspace_id, ?, credits from recorded, set_config('synchronous_commit', 'off', true)
         on conflict (workspace_id, month) do update
           set credits = usage_month.credits + excluded.credits`,
        [
          ...record,
          ...tokens,
          ...rate,
          currentDay(workspace.timeZone),
          currentMonth(workspace.timeZone),
        ],
      );
    };
  }

  async creditsThisMonth(workspace: Workspace): Promise<number> {
    const where = { workspaceId: workspace.id, month: currentMonth(workspace.timeZone) };
    const total = await this.db.fork().findOne(UsageMonth, where);
    return roundCredits(total?.credits ?? 0);
  }

  async hasReachedCap(workspace: Workspace): Promise<boolean> {
    const cap = workspace.monthlyCreditCap;
    return cap !== null && (await this.creditsThisMonth(workspace)) >= cap;
  }
}
