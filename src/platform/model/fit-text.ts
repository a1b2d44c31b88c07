/** Cuts what people wrote to a number of tokens, with a note to the model wherever text is missing. */
import { CHARACTERS_PER_TOKEN } from './tokens.js';

export const PART_CUT_NOTE = '[part of this message was cut]';
export const MESSAGES_CUT_NOTE = '[some messages were cut here]';

/** A message's role and quotes, where it is given to a model as JSON. */
const TOKENS_PER_MESSAGE = 10;
/** Less of a message says too little, so whole messages are left out instead. */
const SMALLEST_SHARE = 100;
const HALF_OF_A_PAIR = /^\p{Cs}|\p{Cs}$/gu;

/** By its bytes as JSON, since emoji, stacked accents and control codes cost more than letters. */
export function tokensIn(text: string): number {
  return Math.ceil((Buffer.byteLength(JSON.stringify(text)) - '""'.length) / CHARACTERS_PER_TOKEN);
}

function pieceOf(text: string, tokens: number, side: 'start' | 'end'): string {
  let length = Math.floor(tokens * CHARACTERS_PER_TOKEN);
  while (length > 0) {
    const piece = side === 'start' ? text.slice(0, length) : text.slice(-length);
    const size = tokensIn(piece);
    if (size <= tokens) return piece.replace(HALF_OF_A_PAIR, '');
    length = Math.floor((piece.length * tokens) / size);
  }
  return '';
}

/** The end is kept too, since the question often follows what was pasted. */
export function fitText(text: string, tokens: number): string {
  if (tokensIn(text) <= tokens) return text;
  const note = `\n${PART_CUT_NOTE}\n`;
  const room = tokens - tokensIn(note);
  const forEnd = Math.floor(room / 3);
  return pieceOf(text, room - forEnd, 'start') + note + pieceOf(text, forEnd, 'end');
}

/** The most that any one may take for all to fit. What short ones leave goes to the long ones. */
function evenShare(sizes: number[], room: number): number {
  let left = room;
  for (const [index, size] of sizes.toSorted((a, b) => a - b).entries()) {
    const share = Math.floor(left / (sizes.length - index));
    if (size > share) return share;
    left -= size;
  }
  return Infinity;
}

/** Long messages are cut evenly. When there are too many for that, the first and the latest stay. */
export function fitMessages<Item extends { text: string }>(
  messages: Item[],
  tokens: number,
): Item[] {
  const sized = messages.map((item) => ({ item, size: tokensIn(item.text) + TOKENS_PER_MESSAGE }));
  const [first, ...others] = sized;
  if (!first || sized.reduce((sum, { size }) => sum + size, 0) <= tokens) return messages;

  const note = `\n${MESSAGES_CUT_NOTE}`;
  const room = tokens - tokensIn(note);
  let needed = Math.min(first.size, SMALLEST_SHARE);
  const lastLeftOut = others.findLastIndex(({ size }) => {
    needed += Math.min(size, SMALLEST_SHARE);
    return needed > room;
  });
  const kept = [first, ...others.slice(lastLeftOut + 1)];
  const share = evenShare(
    kept.map(({ size }) => size),
    room,
  );
  return kept.map(({ item }, index) => {
    const text = fitText(item.text, share - TOKENS_PER_MESSAGE);
    return { ...item, text: index === 0 && lastLeftOut >= 0 ? text + note : text };
  });
}
