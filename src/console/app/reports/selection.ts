/** What the report shows is all in the page's address. */
import type { ReportDimension, ReportFilter } from '../generated/graphql.js';
import { isDay } from '../reminders/day-picker.js';
import { useAddress, withChanges } from '../ui/address.js';
import type { MeasureName } from './measures.js';

export const DEFAULT_DAYS = 30;
export const MAX_DAYS = 366;

/** Each one's name in the address, and in the API's filter. */
export const DIMENSIONS = {
  AGENT: { parameter: 'agent', field: 'agentId' },
  VERSION: { parameter: 'version', field: 'versionId' },
  CHANNEL: { parameter: 'channel', field: 'channel' },
  MEMBER: { parameter: 'member', field: 'memberId' },
} as const;
export const DIMENSION_NAMES = Object.keys(DIMENSIONS) as ReportDimension[];

/** Groups of different periods share their ids, so the cache would mix their figures up. */
export const UNCACHED = { fetchPolicy: 'no-cache', nextFetchPolicy: 'no-cache' } as const;

export type Period = { days: number } | { from: string; to: string };

/** The part of a figure whose visits are listed. `group` is a row of the table. */
export type Part = Partial<Record<(typeof PART_NAMES)[number], string | number>>;
const PART_NAMES = ['day', 'group', 'reason', 'score', 'weekday', 'hour'] as const;

export interface Selection {
  address: URLSearchParams;
  change: ReturnType<typeof useAddress>[1];
  period: Period;
  filter: ReportFilter;
  filtered: ReportDimension[];
  /** What the table's rows are. */
  by: ReportDimension;
  listAddress: (measure: MeasureName, part?: Part) => string;
  reportAddress: string;
}

function periodIn(address: URLSearchParams): Period {
  const [from, to, days] = [address.get('from'), address.get('to'), Number(address.get('days'))];
  if (isDay(from) && isDay(to)) return { from, to };
  return { days: Number.isInteger(days) && days >= 1 && days <= MAX_DAYS ? days : DEFAULT_DAYS };
}

export function useSelection(): Selection {
  const [address, change] = useAddress();
  const period = periodIn(address);
  const filtered = DIMENSION_NAMES.filter((name) => address.get(DIMENSIONS[name].parameter));
  const filter: ReportFilter = { ...period };
  for (const { parameter, field } of filtered.map((name) => DIMENSIONS[name])) {
    filter[field] = address.get(parameter);
  }
  const own = new URLSearchParams(address);
  for (const name of ['figure', ...PART_NAMES]) own.delete(name);

  return {
    address,
    change,
    period,
    filter,
    filtered,
    by: DIMENSION_NAMES.find((name) => DIMENSIONS[name].parameter === address.get('by')) ?? 'AGENT',
    listAddress(figure, part = {}) {
      // As text, since the hour 0 must stay in the address.
      const texts = Object.entries(part).map(([name, value]) => [name, String(value)] as const);
      return `/reports/visits?${withChanges(own, { figure, ...Object.fromEntries(texts) })}`;
    },
    reportAddress: `/reports?${own}`,
  };
}
