import type { Change } from '../charts/figure-cards.js';
import { useFormats } from '../i18n/formats.js';
import { useLanguage } from '../i18n/language.js';
import type { Measure, Unit } from './measures.js';
import { useTexts } from './texts.js';

export const NO_VALUE = '—';

/** In its two largest units. */
function duration(exact: number): string {
  if (exact > 0 && exact < 1) return '<1 s';
  const seconds = Math.round(exact);
  const minutes = Math.round(exact / 60);
  const pair = (large: string, rest: number, unit: string): string =>
    rest === 0 ? large : `${large} ${rest} ${unit}`;
  if (seconds < 60) return `${seconds} s`;
  if (seconds < 600) return pair(`${Math.floor(seconds / 60)} min`, seconds % 60, 's');
  if (minutes < 60) return `${minutes} min`;
  return pair(`${Math.floor(minutes / 60)} h`, minutes % 60, 'min');
}

export interface Units {
  write: (unit: Unit, value: number | null) => string;
  /** Undefined where either period has no value. */
  compare: (measure: Measure, now: number | null, before: number | null) => Change | undefined;
  /** Calendar days, which have no zone. */
  dates: (from: string, to: string) => string;
}

export function useUnits(): Units {
  const t = useTexts();
  const format = useFormats();
  const { language } = useLanguage();
  const writers: Record<Unit, (value: number) => string> = {
    count: format.number,
    credits: format.number,
    share: format.percent,
    reais: format.reais,
    seconds: duration,
    score: (value) =>
      value.toLocaleString(language, { minimumFractionDigits: 1, maximumFractionDigits: 1 }),
  };

  /** Shares and scores differ as they are written, so that the reader's own subtraction agrees. */
  function sizeOf(unit: Unit, now: number, before: number): string | null {
    const apart = (steps: number): number =>
      Math.abs(Math.round(now * steps) - Math.round(before * steps));
    if (unit === 'share') return t.points(apart(100));
    if (unit === 'score') return writers.score(apart(10) / 10);
    if (before === 0 || (unit === 'seconds' && before < 1)) return null;
    const share = Math.abs(now - before) / before;
    return share < 0.005 ? `<${format.percent(0.01)}` : format.percent(share);
  }

  return {
    write: (unit, value) => (value === null ? NO_VALUE : writers[unit](value)),
    compare({ unit, better }, now, before) {
      if (now === null || before === null) return undefined;
      const earlier = writers[unit](before);
      if (writers[unit](now) === earlier) return { note: t.unchanged };
      const isUp = now > before;
      const isGood = better && isUp === (better === 'more');
      return { move: { isUp, isGood, size: sizeOf(unit, now, before) }, note: t.before(earlier) };
    },
    dates: (from, to) =>
      new Intl.DateTimeFormat(language, { dateStyle: 'medium', timeZone: 'UTC' }).formatRange(
        new Date(from),
        new Date(to),
      ),
  };
}
