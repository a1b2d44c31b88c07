import { findEmails } from './emails.js';
import { isHelpLineAddress, isHelpLinePhone } from './help-lines/lines.js';
import type { Hit } from './hit.js';
import { findPersonalData, type PersonalDataHit } from './personal-data/index.js';
import { findValidDocuments } from './personal-data/valid-documents.js';
import { findPhones } from './phones.js';
import { digitsOf } from './scanning/patterns.js';
import { spanOf } from './scanning/spans.js';

/** Of one length always, since a secret's length is a clue to it. */
const HIDDEN_PASSWORD = '********';
const HIDDEN_CVV = '***';
/** Two digits of anything shorter would give too much of it away. */
const MIN_DIGITS_TO_SHOW_END = 6;
const WORD = /[^\s:=,;.?()"'“”*]+/g;

/** The text with every personal datum, e-mail and phone masked, for findings and logs. */
export function maskSensitive(text: string): string {
  const personalData = findPersonalData(text);
  const hits = [
    ...personalData,
    ...findEmails(text).filter((hit) => !isHelpLineAddress(hit.value)),
    ...findPhones(text).filter((hit) => !isHelpLinePhone(hit.value)),
    ...findValidDocuments(text),
    ...findRepeatedPasswords(text, personalData),
  ];
  let masked = '';
  let position = 0;
  // The sort is stable, so of two hits on one span a password comes before a phone.
  for (const hit of hits.sort((a, b) => a.start - b.start || b.end - a.end)) {
    if (hit.start >= position) masked += text.slice(position, hit.start) + maskHit(text, hit);
    position = Math.max(position, hit.end);
  }
  return masked + text.slice(position);
}

/** The masked form of one hit's span: enough to tell which datum it was, never enough to use it. */
export function maskHit(text: string, hit: Hit): string {
  const written = text.slice(hit.start, hit.end);
  switch (hit.type) {
    case 'PASSWORD':
      return HIDDEN_PASSWORD;
    case 'CVV':
      return HIDDEN_CVV;
    case 'CPF':
      return `***.***.***-${lastDigits(written, 2)}`;
    case 'CNPJ':
      return `**.***.***/****-${lastDigits(written, 2)}`;
    case 'CARD':
      return `**** **** **** ${lastDigits(written, 4)}`;
    case 'EMAIL':
    case 'PIX_KEY':
      return maskEmail(written) ?? maskAllButEnd(written);
    default:
      return maskAllButEnd(written);
  }
}

/** A password said again needs no label: "a senha é Sol2024, isso, Sol2024". */
function findRepeatedPasswords(text: string, found: readonly PersonalDataHit[]): Hit[] {
  const passwords = new Set(found.filter((hit) => hit.type === 'PASSWORD').map((hit) => hit.value));
  if (passwords.size === 0) return [];
  return [...text.matchAll(WORD)]
    .filter(([word]) => passwords.has(word))
    .map((match) => ({ type: 'PASSWORD', ...spanOf(match), certainty: 'certain' }));
}

function lastDigits(written: string, count: number): string {
  return digitsOf(written.normalize('NFKC')).slice(-count).padStart(count, '*');
}

function maskEmail(written: string): string | undefined {
  const [mailbox, domain] = findEmails(written)[0]?.value.split('@') ?? [];
  if (!mailbox || !domain) return undefined;
  return `${mailbox.length > 2 ? mailbox.charAt(0) : ''}***@${domain}`;
}

function maskAllButEnd(written: string): string {
  const showsEnd = digitsOf(written).length >= MIN_DIGITS_TO_SHOW_END;
  const end = (showsEnd ? /\d\D?\d$/.exec(written)?.[0] : undefined) ?? '';
  return written.slice(0, written.length - end.length).replace(/[\p{L}\p{N}]/gu, '*') + end;
}
