import { comparableTitle, pickOption } from '../messages/choices.js';
import type { MessageOption, OptionsContent } from '../messages/content.js';

const WORDS = ['Péssimo', 'Ruim', 'Regular', 'Bom', 'Ótimo'];
const MAX_ANSWER_LENGTH = 40;
/** "nota 4" and "4 estrelas". */
const AROUND_A_NUMBER = /^nota (?=\d)|(?<=\d) estrelas?$/g;

/** Nobody types the stars, so a text that has them is a tap, even where taps arrive as text. */
export function titleOf(score: number): string {
  return `${'★'.repeat(score).padEnd(WORDS.length, '☆')} ${WORDS[score - 1]}`;
}

const OPTIONS: MessageOption[] = WORDS.map((_word, at) => ({
  title: titleOf(at + 1),
  description: null,
}));
const AS_TYPED: MessageOption[] = WORDS.map((title) => ({ title, description: null }));

/** An option's number is its score. WhatsApp has three buttons at most, so it shows a list. */
export function questionOf(body: string): OptionsContent {
  return { kind: 'OPTIONS', style: 'LIST', body, options: OPTIONS, listLabel: 'Avaliar' };
}

/** Null for a text that is more, or other, than a score. */
export function scoreIn(text: string): { score: number; isTap: boolean } | null {
  if (text.length > MAX_ANSWER_LENGTH) return null;
  const said = comparableTitle(text);
  const tapped = OPTIONS.findIndex(({ title }) => comparableTitle(title) === said);
  if (tapped >= 0) return { score: tapped + 1, isTap: true };
  const typed = pickOption(AS_TYPED, said.replace(AROUND_A_NUMBER, ''));
  return typed ? { score: AS_TYPED.indexOf(typed) + 1, isTap: false } : null;
}
