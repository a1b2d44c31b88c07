import { UnmetCall } from '../../platform/errors.js';
import { toPlainLetters } from '../../platform/text/text.js';

const MAX_ITEMS = 40;
/** Leaves room for the rest of a result, below the length at which the runner cuts it. */
const MAX_LIST_CHARACTERS = 7_000;

/** For a call that cannot be met. The message tells the model what to do next. */
export function refusal(message: string): UnmetCall {
  return new UnmetCall(message);
}

/** As many items as fit a result, from `offset` on, and where to go on from when there are more. */
export function listed(key: string, items: object[], offset = 0): object {
  return listedPage(key, pageOf(items, offset), items.length, offset);
}

/** The most that one result can show. */
export function pageOf<Item>(items: Item[], offset = 0): Item[] {
  return items.slice(offset, offset + MAX_ITEMS);
}

/** Like `listed`, for items that cost too much to prepare beyond their `pageOf`. */
export function listedPage(key: string, page: object[], total: number, offset = 0): object {
  const shown: object[] = [];
  let characters = 0;
  for (const item of page) {
    characters += JSON.stringify(item).length;
    if (characters > MAX_LIST_CHARACTERS && shown.length > 0) break;
    shown.push(item);
  }
  const nextOffset = offset + shown.length;
  const more = total - nextOffset;
  return more > 0 ? { [key]: shown, more, nextOffset } : { [key]: shown };
}

/** Keeps the items whose name holds every one of the words, whatever their case and accents. */
export function named<Item extends { name?: string }>(items: Item[], words = ''): Item[] {
  const wanted = toPlainLetters(words).split(/\s+/);
  return items.filter(({ name = '' }) => {
    const plain = toPlainLetters(name);
    return wanted.every((word) => plain.includes(word));
  });
}

/** Whether a value passes a filter that may not have been given. */
export function fits<Value>(value: Value, wanted: Value | undefined): boolean {
  return wanted === undefined || value === wanted;
}
