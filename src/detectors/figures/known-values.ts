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
  return Object.values(value).join(' ');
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

/** An agent's instructions are read once, and indexed again for each draft. */
const storedKeys = new WeakMap<Value, Set<string>>();

function indexOf<Item extends { value: Value }>(items: Item[]): Map<string, Item[]> {
  const byKey = new Map<string, Item[]>();
  for (const item of items) {
    if (!storedKeys.has(item.value)) storedKeys.set(item.value, new Set(keysToStore(item.value)));
    for (const key of storedKeys.get(item.value) ?? []) {
      const same = byKey.get(key) ?? [];
      if (same.length < MAX_OF_ONE_VALUE) same.push(item);
      byKey.set(key, same);
    }
  }
  return byKey;
}

/** Finds items by their value's kind and by what it amounts to, whatever its spelling. */
export class KnownValues<Item extends { value: Value }> {
  private byKey?: Map<string, Item[]>;

  constructor(private readonly items: Item[]) {}

  find(value: Value): Item[] {
    const byKey = (this.byKey ??= indexOf(this.items));
    return keysToFind(value).flatMap((key) => byKey.get(key) ?? []);
  }

  has(value: Value): boolean {
    return this.find(value).length > 0;
  }
}

export function knownValuesOf(values: Value[]): KnownValues<{ value: Value }> {
  return new KnownValues(values.map((value) => ({ value })));
}
