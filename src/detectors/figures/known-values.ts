import { secondsOf, type Duration, type PartialDate, type Value } from './figure.js';

/** No more are kept, so that the work stays linear. */
export const MAX_OF_ONE_VALUE = 60;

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

/** Finds items by their value's kind and by what it amounts to, whatever its spelling. */
export class KnownValues<Item extends { value: Value }> {
  private readonly byKey = new Map<string, Item[]>();

  constructor(items: Iterable<Item>) {
    for (const item of items) {
      for (const key of new Set(keysToStore(item.value))) {
        const same = this.byKey.get(key) ?? [];
        if (same.length < MAX_OF_ONE_VALUE) same.push(item);
        this.byKey.set(key, same);
      }
    }
  }

  find(value: Value): Item[] {
    return keysToFind(value).flatMap((key) => this.byKey.get(key) ?? []);
  }

  has(value: Value): boolean {
    return keysToFind(value).some((key) => this.byKey.has(key));
  }
}

export function knownValuesOf(values: Value[]): KnownValues<{ value: Value }> {
  return new KnownValues(values.map((value) => ({ value })));
}
