export const SECOND_MS = 1_000;
export const MINUTE_MS = 60 * SECOND_MS;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

export function fromNow(milliseconds: number): Date {
  return new Date(Date.now() + milliseconds);
}

export function ago(milliseconds: number): Date {
  return fromNow(-milliseconds);
}
