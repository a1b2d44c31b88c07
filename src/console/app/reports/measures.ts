/** Each number that the page shows: how it is read, written and compared, and which list it opens. */
import type { ReportFigure, ReportNumbersFragment } from '../generated/graphql.js';

export type Numbers = ReportNumbersFragment;
export type Unit = 'count' | 'share' | 'seconds' | 'reais' | 'credits' | 'score';
export type MeasureName = ReportFigure | 'AGENT_SHARE' | 'ORDER_VALUE' | 'CREDITS' | 'SCORE';

export interface Measure {
  of: (numbers: Numbers) => number | null;
  unit: Unit;
  /** Where it is not the measure's own name. */
  list?: ReportFigure;
  better?: 'more' | 'less';
  /** Whether the business has such a thing. Without this, every business does. */
  applies?: (numbers: Numbers) => boolean;
}

const hasOrders = ({ orders, cancelledOrders }: Numbers): boolean => orders + cancelledOrders > 0;
const count = (of: Measure['of']): Measure => ({ of, unit: 'count' });
const result = (of: (numbers: Numbers) => number): Measure => ({
  ...count(of),
  better: 'more',
  applies: (numbers) => of(numbers) > 0,
});

export const MEASURES: Record<MeasureName, Measure> = {
  VISITS: count((n) => n.visits),
  OPEN_VISITS: count((n) => n.openVisits),
  FINISHED_BY_AGENT: count((n) => n.finishedByAgent),
  NEEDED_TEAM: count((n) => n.neededTeam),
  UNANSWERED_VISITS: count((n) => n.unansweredVisits),
  AGENT_SHARE: {
    of: (n) => n.agentShare,
    unit: 'share',
    list: 'FINISHED_BY_AGENT',
    better: 'more',
  },
  HANDOFFS: { ...result((n) => n.handoffs), better: 'less' },
  FIRST_REPLY: { of: (n) => n.firstReply.medianSeconds, unit: 'seconds', better: 'less' },
  FIRST_REPLY_UNANSWERED: count((n) => n.firstReply.unanswered),
  TEAM_WAIT: {
    of: (n) => n.teamWait.medianSeconds,
    unit: 'seconds',
    better: 'less',
    applies: (n) => n.handoffs > 0,
  },
  TEAM_WAIT_UNANSWERED: count((n) => n.teamWait.unanswered),
  BOOKINGS: result((n) => n.bookings),
  CONFIRMATIONS: result((n) => n.confirmations),
  ORDERS: { ...result((n) => n.orders), applies: hasOrders },
  ORDER_VALUE: {
    of: (n) => n.orderCentavos,
    unit: 'reais',
    list: 'ORDERS',
    better: 'more',
    applies: hasOrders,
  },
  PAID_ORDERS: count((n) => n.paidOrders),
  CANCELLED_ORDERS: count((n) => n.cancelledOrders),
  CREDITS: {
    of: (n) => n.creditsPerVisit,
    unit: 'credits',
    list: 'VISITS',
    better: 'less',
    applies: (n) => (n.credits ?? 0) > 0,
  },
  SCORE: {
    of: (n) => n.satisfaction.average,
    unit: 'score',
    list: 'RATED',
    better: 'more',
    applies: (n) => n.satisfaction.asked > 0,
  },
  RATED: count((n) => n.satisfaction.answered),
  ASKED_TO_RATE: count((n) => n.satisfaction.asked),
};

export function isMeasure(name: string | null): name is MeasureName {
  return Object.hasOwn(MEASURES, name ?? '');
}

export function listOf(name: MeasureName): ReportFigure {
  return MEASURES[name].list ?? (name as ReportFigure);
}

/** A fall to zero is news, so a measure stays while either period has any of it. */
export function applying<Name extends MeasureName>(names: Name[], periods: Numbers[]): Name[] {
  return names.filter((name) => periods.some((each) => MEASURES[name].applies?.(each) ?? true));
}

export function isBlank(numbers: Numbers): boolean {
  const { visits, handoffs, bookings, confirmations } = numbers;
  return visits + handoffs + bookings + confirmations === 0 && !hasOrders(numbers);
}
