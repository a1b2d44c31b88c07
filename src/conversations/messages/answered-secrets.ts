/**
 * A password or a security code that is sent alone, because it was asked for. A mask cannot be
 * undone, so this wants a plainer request than hiding from a model does.
 */
import { findPersonalData } from '../../detectors/personal-data/index.js';
import { ASKS, labelIn, MAX_ANSWER_LENGTH } from '../../detectors/personal-data/requests.js';
import { findValidDocuments } from '../../detectors/personal-data/valid-documents.js';
import type { Said } from './recent.js';
import type { Secret } from './repeats.js';

const LABELS = { PASSWORD: 'senha', CVV: 'cvv' };
const SENTENCE_END = /(?<=[.?!])\s+|\n+/;
/** "Informe o número do pedido, mas nunca a sua senha." */
const WARNS = /\b(?:n[aã]o|nunca|jamais|nem|sem)\b.*/i;
/** A contact who says what comes next: "minha senha é", "segue a senha". */
const ANNOUNCES = /(?:\s(?:é|eh?)|:)[\s.:]*$|\b(?:segue|anota)\b/i;
const LAST_SENTENCES = 3;

export interface AnsweredSecret extends Secret {
  /** The answer with a label before it, as the detectors would have found it. */
  labelled: string;
}

function readAs(label: string, text: string): AnsweredSecret[] {
  const lead = `${label}: `;
  return findPersonalData(lead + text).flatMap(({ type, certainty, start, end }) => {
    if ((type !== 'PASSWORD' && type !== 'CVV') || start < lead.length) return [];
    // A plain word is only suspect, and as likely to be "atendente" or "cancelar".
    if (certainty !== 'certain') return [];
    const value = text.slice(start - lead.length, end - lead.length);
    return { type, value, labelled: `${LABELS[type]}: ${value}` };
  });
}

/** False for nearly every message, which then costs no look at its conversation. */
export function mayBeSecretAlone(text: string): boolean {
  if (text.length > MAX_ANSWER_LENGTH) return false;
  const isSecret = Object.values(LABELS).some((label) => readAs(label, text).length > 0);
  return isSecret && findValidDocuments(text).length === 0;
}

function labelsIn({ author, text }: Said): string[] {
  const isRequest = author === 'CONTACT' ? ANNOUNCES : ASKS;
  return text
    .split(SENTENCE_END)
    .slice(-LAST_SENTENCES)
    .map((sentence) => sentence.replace(WARNS, ''))
    .filter((sentence) => isRequest.test(sentence))
    .map(labelIn);
}

/** The secrets in those of the dialogue's messages that are among `texts`. */
export function findAnsweredSecrets(dialogue: Said[], texts: string[]): AnsweredSecret[] {
  const wanted = new Set(texts);
  const secrets: AnsweredSecret[] = [];
  let asked: string[] = [];
  let announced: string[] = [];
  for (const said of dialogue) {
    const { author, text } = said;
    if (author !== 'CONTACT') {
      [asked, announced] = [labelsIn(said), []];
      continue;
    }
    if (wanted.has(text) && mayBeSecretAlone(text)) {
      secrets.push(...[...asked, ...announced].flatMap((label) => readAs(label, text)));
    }
    // The same words may stand twice: masked as they were stored, and whole in a later request.
    if (!text.includes('***')) announced = labelsIn(said);
  }
  return secrets;
}
