import { DateTime } from 'luxon';

/** The present as a model is told it. */
export interface Moment {
  /** ISO 8601, so that it can be stored with a review. */
  at: string;
  timeZone: string;
}

/** Such as "sexta-feira, 15/01/2027 22:30 (2027-01-15T22:30-03:00, America/Sao_Paulo)". */
export function describeMoment({ at, timeZone }: Moment): string {
  const local = DateTime.fromISO(at, { zone: timeZone, locale: 'pt-BR' });
  const iso = local.toFormat("yyyy-MM-dd'T'HH:mmZZ");
  return `${local.toFormat('cccc, dd/MM/yyyy HH:mm')} (${iso}, ${timeZone})`;
}
