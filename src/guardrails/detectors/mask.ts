import { findEmails } from './emails.js';
import type { Hit } from './hit.js';
import { findPersonalData } from './personal-data/index.js';
import { findPhones } from './phones.js';

export function maskHit(text: string, hit: Hit): string {
  const span = text.slice(hit.start, hit.end);
  return span.slice(0, -2).replace(/[\p{L}\d]/gu, '*') + span.slice(-2);
}

export function maskSensitive(text: string): string {
  const hits = [...findPersonalData(text), ...findEmails(text), ...findPhones(text)];
  return hits.reduce(
    (masked, hit) => masked.slice(0, hit.start) + maskHit(text, hit) + masked.slice(hit.end),
    text,
  );
}
