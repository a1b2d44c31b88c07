import { toPlainLetters } from '../platform/text.js';
import type { MessageOption } from './content.js';

const MAX_ANSWER_LENGTH = 200;
/** "2", "2.", "a 2", "opção 2", "nº 2" and the like. */
const NUMBER_ALONE = /^(?:[ao] )?(?:(?:opcao|numero|n[º°o]?) ?)?0?(\d{1,2})$/;

/** Without case, accents and the punctuation around it. A keycap emoji reads as its digit. */
export function comparableTitle(text: string): string {
  const words = toPlainLetters(text).split(/[\s.!)*_]+/);
  return words.filter(Boolean).join(' ');
}

/** The option that an answer names, by its title or else by its number. */
export function pickOption(options: MessageOption[], answer: string): MessageOption | undefined {
  if (answer.length > MAX_ANSWER_LENGTH) return undefined;
  const said = comparableTitle(answer);
  const number = Number(NUMBER_ALONE.exec(said)?.[1]);
  return options.find(({ title }) => comparableTitle(title) === said) ?? options[number - 1];
}
