import type { Hit } from './hit.js';

export interface EmailHit extends Hit<'EMAIL'> {
  value: string;
}

export function findEmails(text: string): EmailHit[] {
  return [...text.matchAll(/[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,5}/g)].map((match) => ({
    type: 'EMAIL',
    start: match.index,
    end: match.index + match[0].length,
    certainty: 'certain',
    value: match[0].toLowerCase(),
  }));
}

export function findUnlistedEmails(text: string, allowed: readonly string[]): EmailHit[] {
  const listed = new Set(allowed.flatMap(findEmails).map((hit) => hit.value));
  return findEmails(text).filter((hit) => !listed.has(hit.value));
}
