import type { Hit } from './hit.js';

export interface PhoneHit extends Hit<'PHONE'> {
  value: string;
}

export function findPhones(text: string): PhoneHit[] {
  return [...text.matchAll(/\(?\b\d{2}\)? ?9?\d{4}-\d{4}\b/g)].map((match) => ({
    type: 'PHONE',
    start: match.index,
    end: match.index + match[0].length,
    certainty: 'certain',
    value: match[0].replace(/\D/g, ''),
  }));
}

export function findUnlistedPhones(text: string, allowed: readonly string[]): PhoneHit[] {
  const listed = new Set(allowed.flatMap(findPhones).map((hit) => hit.value));
  return findPhones(text).filter((hit) => !listed.has(hit.value));
}
