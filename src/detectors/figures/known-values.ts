import { secondsOf, type Duration, type PartialDate, type Value } from './figure.js';

function durationKey(value: Duration, counting: string): string {
  return `DURATION ${secondsOf(value)} ${counting}`;
}

function dateKey({ day, month }: PartialDate, year: number | string): string {
  return `DATE ${day} ${month} ${year}`;
}

function exactKey(value: Exclude<Value, Duration | PartialDate>): string {
  switch (value.kind) {
    case 'MONEY':
      return `MONEY ${value.cents}`;
    case 'PERCENTAGE':
      return `PERCENTAGE ${value.percent}`;
    case 'TIME':
      return `TIME ${value.minuteOfDay}`;
    case 'INSTALMENTS':
      return `INSTALMENTS ${value.count}`;
  }
}

/** A date also answers for its day alone and its month alone. */
function keysToStore(value: Value): string[] {
  if (value.kind === 'DURATION') {
    return [durationKey(value, 'any'), durationKey(value, value.counting ?? 'unsaid')];
  }
  if (value.kind !== 'DATE') return [exactKey(value)];
  const parts = [value, { ...value, day: undefined }, { ...value, month: undefined }];
  const keys = parts.flatMap((part) => [
    dateKey(part, 'any'),
    dateKey(part, value.year ?? 'unsaid'),
  ]);
  return value.month === undefined ? [...keys, `DAY ${value.day}`] : keys;
}

/** A detail that only one side gives, such as the year or "úteis", is no contradiction. */
function keysToFind(value: Value): string[] {
  if (value.kind === 'DURATION') {
    const countings = value.counting ? [value.counting, 'unsaid'] : ['any'];
    return countings.map((counting) => durationKey(value, counting));
  }
  if (value.kind !== 'DATE') return [exactKey(value)];
  const years = value.year ? [value.year, 'unsaid'] : ['any'];
  return [...years.map((year) => dateKey(value, year)), `DAY ${value.day}`];
}

/** A set of values, compared by kind and by what they amount to, whatever their spelling. */
export class KnownValues {
  private readonly keys = new Set<string>();

  constructor(values: Iterable<Value>) {
    for (const value of values) {
      for (const key of keysToStore(value)) this.keys.add(key);
    }
  }

  has(value: Value): boolean {
    return keysToFind(value).some((key) => this.keys.has(key));
  }
}
