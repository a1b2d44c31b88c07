import { toPlainLetters } from '../../platform/text/text.js';
import type { MessageOption } from './content.js';

const MAX_ANSWER_LENGTH = 200;
/** "2", "2.", "a 2", "opção 2", "nº 2" and the like. */
const NUMBER_ALONE = /^(?:[ao] )?(?:(?:opcao|numero|n[º°o]?) ?)?0?(\d{1,2})$/;

/** Without case, accents and the punctuation around it. A keycap emoji reads as its digit. */
export function comparableTitle(text: string): string {
  const words = toPlainLetters(text).split(/[\s.!)*_]+/);
  return words.filter(Boolean).join(' ');
}

/** Undefined too when a number could mean two of them, as "3" does among "3x", "6x" and "12x". */
export function pickOption(options: MessageOption[], answer: string): MessageOption | undefined {
  if (answer.length > MAX_ANSWER_LENGTH) return undefined;
  const said = comparableTitle(answer);
  const byTitle = options.find(({ title }) => comparableTitle(title) === said);
  const digits = NUMBER_ALONE.exec(said)?.[1];
  const byPosition = options[Number(digits) - 1];
  if (!byPosition) return byTitle;

  const rivals = options.filter(({ title }) => Number.parseInt(title, 10) === Number(digits));
  return rivals.every((rival) => rival === byPosition) ? byPosition : undefined;
}
