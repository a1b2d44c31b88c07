/** The "/word" that ends at the caret. One inside a word, as in a date or an address, is not. */
const COMMAND = /(?<=^|\s)\/([\p{L}\p{M}\p{N}_-]{0,40})$/u;

export interface Command {
  start: number;
  end: number;
  word: string;
}

export function commandAt(text: string, caret: number): Command | null {
  const found = COMMAND.exec(text.slice(0, caret));
  return found && { start: found.index, end: found.index + found[0].length, word: found[1] ?? '' };
}

function plain(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}

/** Shortcuts that begin with the word, then those that hold it, then the texts that do. */
export function search<Reply extends { shortcut: string }>(
  replies: readonly Reply[],
  word: string,
  textOf: (reply: Reply) => string,
): Reply[] {
  const sought = plain(word);
  const rankOf = (reply: Reply): number => {
    const shortcut = plain(reply.shortcut);
    const places = [shortcut.startsWith(sought), shortcut.includes(sought)];
    return [...places, plain(textOf(reply)).includes(sought)].indexOf(true);
  };
  return replies
    .map((reply) => ({ reply, rank: rankOf(reply) }))
    .filter(({ rank }) => rank >= 0)
    .sort((a, b) => a.rank - b.rank || a.reply.shortcut.localeCompare(b.reply.shortcut, 'pt-BR'))
    .map(({ reply }) => reply);
}
