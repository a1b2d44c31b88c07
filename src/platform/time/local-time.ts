import { DateTime } from 'luxon';
import { memoize } from '../memoize.js';

/** The present as a model is told it. */
export interface Moment {
  /** ISO 8601, so that it can be stored with a review. */
  at: string;
  timeZone: string;
}

/** Zones and locales are slow, and every turn within a minute asks for the same words. */
const formatMinute = memoize((utcMinute: string, zone: string, format: string) =>
  DateTime.fromISO(`${utcMinute}Z`, { zone, locale: 'pt-BR' }).toFormat(format),
);

function formatLocally(at: Date, timeZone: string, format: string): string {
  return formatMinute(at.toISOString().slice(0, 'yyyy-MM-ddTHH:mm'.length), timeZone, format);
}

/** Such as "sexta-feira, 15/01/2027 22:30 (2027-01-15T22:30-03:00, America/Sao_Paulo)". */
export function describeMoment({ at, timeZone }: Moment): string {
  const spoken = formatLocally(new Date(at), timeZone, 'cccc, dd/MM/yyyy HH:mm');
  const iso = formatLocally(new Date(at), timeZone, "yyyy-MM-dd'T'HH:mmZZ");
  return `${spoken} (${iso}, ${timeZone})`;
}

/** Such as "2027-01-15". */
export function currentDay(timeZone: string): string {
  return formatLocally(new Date(), timeZone, 'yyyy-MM-dd');
}

/** Such as "2027-01". */
export function currentMonth(timeZone: string): string {
  return formatLocally(new Date(), timeZone, 'yyyy-MM');
}
