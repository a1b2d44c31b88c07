import { z } from 'zod';
import type { AgentService } from '../agents/agent.service.js';
import { ALL_VISITORS } from '../conversations/webchat/visitor-usage.js';
import { groupBy } from '../platform/database/batching.js';
import type { Database } from '../platform/database/database.js';
import { pageById, type Page, type PageRequest } from '../platform/database/paging.js';
import { parseOptionalId } from '../platform/ids.js';
import { currentDay } from '../platform/time/local-time.js';
import { dayIndexSql, lastDays } from '../platform/time/period.js';
import { sumFields } from '../platform/sums.js';
import { parseInput, text } from '../platform/validation.js';
import {
  requirePermission,
  requireWholeWorkspace,
  withinReach,
  type Actor,
  type Staff,
} from '../workspaces/actor.js';
import type { Workspace } from '../workspaces/workspace.js';
import type { WorkspaceService } from '../workspaces/workspace.service.js';
import { roundCredits, type UsageMeter } from './usage-meter.js';
import { ModelRate, UsageRecord, type UsagePurpose } from './usage-record.js';
import type { UsageSummary, UsageTotals, VisitorUsageToday } from './usage-summary.js';

interface UsageRow extends UsageTotals {
  day: number;
  agentId: string;
  purpose: UsagePurpose;
  model: string;
}

const rateFields = z.object({
  model: text(200),
  creditsPerThousandTokens: z.number().min(0).max(1_000_000).nullable(),
});

function requireReader(actor: Actor): Staff {
  return requirePermission(actor, 'WORKSPACE_MANAGE', 'AGENTS_MANAGE');
}

function addUp(rows: UsageRow[]): UsageTotals {
  const totals = sumFields(rows, [
    'calls',
    'inputTokens',
    'cachedTokens',
    'outputTokens',
    'credits',
  ]);
  return { ...totals, credits: roundCredits(totals.credits) };
}

function splitBy<Key extends 'agentId' | 'purpose' | 'model'>(
  rows: UsageRow[],
  key: Key,
): (UsageTotals & Pick<UsageRow, Key>)[] {
  const rowsOf = groupBy(rows, (row) => row[key]);
  return [...new Set(rows.map((row) => row[key]))]
    .map((value) => ({ ...addUp(rowsOf(value)), ...({ [key]: value } as Pick<UsageRow, Key>) }))
    .sort((a, b) => b.credits - a.credits);
}

/** Reads usage and sets rates. */
export class UsageService {
  constructor(
    private readonly db: Database,
    private readonly meter: UsageMeter,
    private readonly workspaces: WorkspaceService,
    private readonly agents: AgentService,
  ) {}

  async summary(actor: Actor, agentId: string | null, days: number): Promise<UsageSummary> {
    const staff = requireReader(actor);
    const onlyAgent = await this.agents.narrow(staff, agentId, ['agentId']);
    const period = lastDays(days, (await this.workspaces.load(staff.workspaceId)).timeZone);
    const rows = await this.db.query<UsageRow>(
      `select ${dayIndexSql(period)} as day, agent_id as "agentId", purpose, model,
         count(*)::int as calls, sum(credits) as credits, sum(cached_tokens)::float as "cachedTokens",
         sum(input_tokens)::float as "inputTokens", sum(output_tokens)::float as "outputTokens"
       from usage_record
       where workspace_id = ? and created_at >= ? and (?::uuid is null or agent_id = ?)
       group by 1, 2, 3, 4`,
      [staff.workspaceId, period.since, onlyAgent, onlyAgent],
    );

    const rowsOfDay = groupBy(rows, (row) => String(row.day));
    const byAgent = splitBy(rows, 'agentId').map(async (totals) => ({
      ...totals,
      agentName: (await this.agents.load(totals.agentId))?.name ?? null,
    }));
    return {
      ...addUp(rows),
      byDay: period.days.map(({ date }, day) => ({ ...addUp(rowsOfDay(String(day))), date })),
      byAgent: await Promise.all(byAgent),
      byPurpose: splitBy(rows, 'purpose'),
      byModel: splitBy(rows, 'model'),
    };
  }

  records(
    actor: Actor,
    conversationId: string | null,
    page: PageRequest,
  ): Promise<Page<UsageRecord>> {
    const reach = withinReach(requireReader(actor));
    const id = parseOptionalId(conversationId, ['conversationId']);
    const where = id === null ? reach : { ...reach, conversationId: id };
    return pageById(this.db, UsageRecord, where, page, 'newest first');
  }

  creditsThisMonth(actor: Actor, workspace: Workspace): Promise<number> {
    requireWholeWorkspace(actor, 'WORKSPACE_MANAGE', 'AGENTS_MANAGE');
    return this.meter.creditsThisMonth(workspace);
  }

  async visitorUsage(actor: Actor, { id, timeZone }: Workspace): Promise<VisitorUsageToday> {
    requireWholeWorkspace(actor, 'WORKSPACE_MANAGE', 'AGENTS_MANAGE');
    const [today] = await this.db.query<VisitorUsageToday>(
      `select tokens as "tokensToday", credits as "creditsToday", refusals as "refusedToday"
       from visitor_usage where workspace_id = ? and day = ? and spender = ?`,
      [id, currentDay(timeZone), ALL_VISITORS],
    );
    if (!today) return { tokensToday: 0, creditsToday: 0, refusedToday: 0 };
    return { ...today, creditsToday: roundCredits(today.creditsToday) };
  }

  rates(actor: Actor): Promise<ModelRate[]> {
    const { workspaceId } = requireReader(actor);
    return this.db.fork().find(ModelRate, { workspaceId }, { orderBy: { model: 'asc' } });
  }

  async saveRate(actor: Actor, input: z.input<typeof rateFields>): Promise<ModelRate[]> {
    const { workspaceId } = requireWholeWorkspace(actor, 'WORKSPACE_MANAGE');
    const { model, creditsPerThousandTokens } = parseInput(rateFields, input, []);
    const em = this.db.fork();
    if (creditsPerThousandTokens === null) await em.nativeDelete(ModelRate, { workspaceId, model });
    else await em.upsert(ModelRate, { workspaceId, model, creditsPerThousandTokens });
    return this.rates(actor);
  }
}
