import type { Database } from '../platform/database/database.js';
import type { Page, PageRequest } from '../platform/database/paging.js';
import { notFound } from '../platform/errors.js';
import { parseOptionalId } from '../platform/ids.js';
import { can, reachesAgent, requirePermission, type Actor } from '../workspaces/actor.js';
import type { WorkspaceService } from '../workspaces/workspace.service.js';
import type { VisitCounter } from './counting/visit-counter.js';
import type { ReportDay, ReportFigures, ReportGroup, ReportHour } from './figures.js';
import { figuresOf, readHours, readSums } from './read-figures.js';
import { readGroups } from './read-groups.js';
import { daysCsv, groupsCsv } from './report-csv.js';
import { daySql, periodOf } from './report-period.js';
import type { ReportDimension, ReportFilter } from './report.inputs.js';
import { NONE, type Scope } from './scope.js';
import { listVisits, type ReportVisit } from './visit-list.js';

interface Dependencies {
  db: Database;
  workspaces: WorkspaceService;
  visitCounter: VisitCounter;
}

function parseGroup(
  filter: ReportFilter,
  name: 'versionId' | 'channel' | 'memberId',
  ...words: string[]
): string | null {
  const value = filter[name];
  return value != null && words.includes(value) ? value : parseOptionalId(value, ['filter', name]);
}

/** Reads reports. Only `open` gives a scope, so the methods that take one need no check. */
export class ReportService {
  constructor(private readonly deps: Dependencies) {}

  /** Checks the request, and counts what has happened since the last one. */
  async open(actor: Actor, filter: ReportFilter): Promise<{ scope: Scope; isComplete: boolean }> {
    const staff = requirePermission(actor, 'CONVERSATIONS_READ');
    const { workspaceId } = staff;
    const agentId = parseOptionalId(filter.agentId, ['filter', 'agentId']) ?? staff.agentId;
    if (agentId && !reachesAgent(staff, agentId)) throw notFound(['filter', 'agentId'], 'agent');
    const only = {
      AGENT: agentId,
      VERSION: parseGroup(filter, 'versionId', NONE),
      CHANNEL: parseGroup(filter, 'channel', 'WEBCHAT', 'API'),
      MEMBER: parseGroup(filter, 'memberId', NONE),
    };
    const period = periodOf(filter, (await this.deps.workspaces.load(workspaceId)).timeZone);
    const showsCredits = can(staff, 'WORKSPACE_MANAGE', 'AGENTS_MANAGE');
    const isComplete = await this.deps.visitCounter.catchUp(workspaceId);
    return { scope: { workspaceId, period, only, showsCredits, now: new Date() }, isComplete };
  }

  async totals(scope: Scope): Promise<ReportFigures> {
    return figuresOf(scope, (await readSums(this.deps.db, scope, `'all'`)).get('all'));
  }

  async days(scope: Scope): Promise<ReportDay[]> {
    const sums = await readSums(this.deps.db, scope, daySql('at', scope.period));
    return scope.period.days.map(({ date }, index) => {
      return { date, figures: figuresOf(scope, sums.get(String(index + 1))) };
    });
  }

  groups(scope: Scope, by: ReportDimension): Promise<ReportGroup[]> {
    return readGroups(this.deps.db, scope, by);
  }

  busiestHours(scope: Scope): Promise<ReportHour[]> {
    return readHours(this.deps.db, scope);
  }

  async csv(scope: Scope, by: ReportDimension | null): Promise<string> {
    const totals = await this.totals(scope);
    if (by === null) return daysCsv(await this.days(scope), totals);
    return groupsCsv(by, await this.groups(scope, by), totals);
  }

  async visits(
    actor: Actor,
    filter: ReportFilter,
    which: Parameters<typeof listVisits>[2],
    page: PageRequest,
  ): Promise<Page<ReportVisit>> {
    return listVisits(this.deps.db, (await this.open(actor, filter)).scope, which, page);
  }
}
