import { findEmails } from '../emails.js';
import { findPhones } from '../phones.js';
import { labelsAround } from '../scanning/labels.js';
import { UUID } from '../scanning/lookalikes.js';
import { anyOf, anyWord, textAfter, textBefore } from '../scanning/patterns.js';
import type { Readable } from '../scanning/readable.js';
import { spanOf, type Span } from '../scanning/spans.js';
import { personalDataHit, type PersonalDataHit } from './types.js';

const PIX_WORD = new RegExp(anyWord('pix|chave'));
const RANDOM_KEY = new RegExp(`(?<![a-z0-9/=-])${anyOf(UUID, '[0-9a-f]{32}')}(?![a-z0-9])`, 'g');
const BARE_DOCUMENT = /(?<![a-z\d])(?:\d{11}|\d{14})(?![a-z\d])/g;

const PUNCTUATION = String.raw`[\s:=*"(),-]{0,5}`;
const words = (...sources: string[]): string => `(?:${anyWord(...sources)}${PUNCTUATION})`;
const KEY_KIND = 'celular|cel|telefone|tel|numero|e-?mail|zap|whats(?:app)?|cpf|cnpj';
const QUALIFIER = words(KEY_KIND, 'd[aeo] [a-z]{2,12}|del[ae]|p(?:a?ra|ro)(?: [a-z]{2,12}){0,2}');
const POINTER = words(KEY_KIND, 'o|a|meu|minha|nosso|ess[ea]|est[ea]|aqui|mesmo|n[oa]|pelo|pro');
const SENDING = words('pode (?:mandar|enviar|fazer|ser)(?: para| pra)?');
// One "é" at most: "paguei no pix e meu celular é …" gives a phone, not a key.
const KEY_INTRO = new RegExp(
  `${words('pix|chave')}${QUALIFIER}{0,2}${anyOf(words('e|eh|sera'), SENDING)}?${POINTER}{0,4}$`,
);
const KEY_NAMED_AFTERWARDS = /^,? (?:ess[ea] )?eh? (?:[oa] )?(?:meu|minha) (?:chave|pix)(?![a-z])/;

export function findPixKeys({ cased, folded }: Readable): PersonalDataHit[] {
  const mentionsPix = PIX_WORD.test(folded);
  const randomKeys = [...folded.matchAll(RANDOM_KEY)].flatMap((match) =>
    readRandomKey(folded, match, mentionsPix),
  );
  if (!mentionsPix) return randomKeys;

  // A valid CPF or CNPJ is reported as such. These are the ones with a typo.
  const documents = [...folded.matchAll(BARE_DOCUMENT)].map((match) => ({
    ...spanOf(match),
    value: match[0],
  }));
  const otherKeys = [...findEmails(cased), ...findPhones(cased), ...documents]
    .filter((key) => isCalledKey(folded, key))
    .filter((key) => !isReceipt(folded, key))
    .map((key) => personalDataHit('PIX_KEY', key, key.value));
  return [...randomKeys, ...otherKeys];
}

function isCalledKey(folded: string, key: Span): boolean {
  if (KEY_INTRO.test(textBefore(folded, key.start, 70))) return true;
  // In "me liga no X e meu pix é Y" the label belongs to what follows.
  const following = textAfter(folded, key.end, 40);
  return KEY_NAMED_AFTERWARDS.test(following) && !/(?:pix|chave)(?::| eh? )/.test(following);
}

/** Any system's ids look like a random key, so it takes a word about Pix, or a message alone. */
function readRandomKey(
  folded: string,
  match: RegExpExecArray,
  mentionsPix: boolean,
): PersonalDataHit[] {
  const span = spanOf(match);
  const value = match[0].replaceAll('-', '');
  if (!mentionsPix) {
    const isAlone = folded.length <= match[0].length + 2 && match[0].includes('-');
    return isAlone ? [personalDataHit('PIX_KEY', span, value, 'suspect')] : [];
  }
  const { bound } = labelsAround(folded, span);
  const isReference = bound.at(-1) === 'REFERENCE' || isReceipt(folded, span);
  return isReference ? [] : [personalDataHit('PIX_KEY', span, value)];
}

const RECEIPT_INTRO = new RegExp(
  `${anyWord('id|comprovante|transacao|protocolo|autenticacao')} (?:d[oe] )?pix[^a-z]{0,4}(?:e )?$`,
);

function isReceipt(folded: string, key: Span): boolean {
  return RECEIPT_INTRO.test(textBefore(folded, key.start, 30));
}
