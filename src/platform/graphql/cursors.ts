import { invalid } from '../errors.js';

/** A cursor names its list, so that one taken from another list is refused and not misread. */
export function encodeCursor(list: string, place: string | number): string {
  return Buffer.from(`${list}:${place}`).toString('base64url');
}

/** Returns the place in the list, which must have the given shape. */
export function decodeCursor(list: string, shape: RegExp, cursor: string, field: string): string {
  const place = Buffer.from(cursor, 'base64url')
    .toString()
    .slice(list.length + 1);
  if (!shape.test(place) || encodeCursor(list, place) !== cursor) {
    throw invalid([field], 'CURSOR_INVALID');
  }
  return place;
}

export const UUID_SHAPE = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;
export const COUNT_SHAPE = /^\d{1,15}$/;
