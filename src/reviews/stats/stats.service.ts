import type { AgentService } from '../../agents/agent.service.js';
import type { Check } from '../../guardrails/checks/check.js';
import { CHECKS } from '../../guardrails/checks/checks.js';
import { groupBy, oncePerTick, type Load } from '../../platform/database/batching.js';
import type { Database } from '../../platform/database/database.js';
import { lastDays, type Period } from '../../platform/time/period.js';
import { sumFields } from '../../platform/sums.js';
import { requirePermission, type Actor } from '../../workspaces/actor.js';
import type { WorkspaceService } from '../../workspaces/workspace.service.js';
import { countRows, type CountRows, type FindingRow } from './count-rows.js';
import type { GuardrailStats, KindCount } from './guardrail-stats.js';

const REVIEW_COUNTS = ['reviewed', 'rejected', 'rerun', 'handedOff', 'errors'] as const;
const SCREENING_COUNTS = [
  'screened',
  'flagged',
  'warned',
  'blocked',
  'handedOff',
  'cannedReplies',
  'errors',
] as const;

interface CountedPeriod extends CountRows {
  period: Period;
}

function byKind(stage: Check['stage'], findings: FindingRow[]): KindCount[] {
  const rowsOf = groupBy(findings, (row) => row.kind);
  return CHECKS.filter((check) => check.stage === stage)
    .map(({ kind, label }) => {
      const counts = sumFields(rowsOf(kind), ['count', 'markedRight', 'markedWrong']);
      const marked = counts.markedRight + counts.markedWrong;
      return { kind, label, ...counts, precision: marked > 0 ? counts.markedRight / marked : null };
    })
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count);
}

function toStats(counted: CountedPeriod, agentId: string | null): GuardrailStats {
  const isWanted = (row: { agentId: string }): boolean =>
    agentId === null || row.agentId === agentId;
  const reviews = counted.reviews.filter(isWanted);
  const findings = counted.findings.filter(isWanted);
  const reviewsOfDay = groupBy(reviews, (row) => String(row.day));
  return {
    ...sumFields(reviews, REVIEW_COUNTS),
    byKind: byKind('OUTPUT', findings),
    byDay: counted.period.days.map(({ date }, day) => ({
      date,
      ...sumFields(reviewsOfDay(String(day)), REVIEW_COUNTS),
    })),
    screening: {
      ...sumFields(counted.screenings.filter(isWanted), SCREENING_COUNTS),
      byKind: byKind('INPUT', findings),
    },
  };
}

export class StatsService {
  /** Keyed by a workspace and a number of days, so that a list of agents is counted once. */
  private readonly loadCounted: Load<CountedPeriod>;

  constructor(
    db: Database,
    workspaces: WorkspaceService,
    private readonly agents: AgentService,
  ) {
    async function count(key: string): Promise<CountedPeriod> {
      const [workspaceId = '', days] = key.split(' ');
      const period = lastDays(Number(days), (await workspaces.load(workspaceId)).timeZone);
      return { period, ...(await countRows(db, workspaceId, period)) };
    }
    this.loadCounted = oncePerTick(count);
  }

  async stats(actor: Actor, agentId: string | null, days: number): Promise<GuardrailStats> {
    const staff = requirePermission(actor, 'CONVERSATIONS_READ', 'AGENTS_MANAGE');
    const onlyAgent = await this.agents.narrow(staff, agentId, ['agentId']);
    return toStats(await this.loadCounted(`${staff.workspaceId} ${days}`), onlyAgent);
  }
}
