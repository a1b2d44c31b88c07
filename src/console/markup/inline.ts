/** The markup within one line. It gives pieces, never HTML, so no text can become an element. */

export type Piece =
  | string
  | { tag: 'strong' | 'em' | 's' | 'code'; pieces: Piece[] }
  | { tag: 'a'; href: string; pieces: Piece[] };

interface Rule {
  pattern: RegExp;
  read: (groups: string[], readInner: (text: string) => Piece[]) => Piece[];
}

const TARGET = String.raw`(?:[^\s<>"()]|\([^\s<>"()]{0,200}\)){1,8192}`;

function linkTo(href: string, label = href): Piece {
  return { tag: 'a', href, pieces: [label] };
}

function hostOf(address: string): string | null {
  try {
    return /^https?:\/\//i.test(address) ? new URL(address).host : null;
  } catch {
    return null;
  }
}

export function textOf(pieces: Piece[]): string {
  return pieces.map((piece) => (typeof piece === 'string' ? piece : textOf(piece.pieces))).join('');
}

/**
 * Markers that touch the text between them, at the edges of words. That leaves sums, masks such as
 * ***.***.***-12, blanks such as ____ and names such as a_b_c alone.
 */
function emphasis(character: string, count: number, ...tags: ('strong' | 'em' | 's')[]): Rule {
  const marker = `[${character}]{${count}}`;
  const edge = String.raw`[\p{L}\p{N}${character}]`;
  const inner = String.raw`((?![\s.${character}]).{1,500}?(?<!\s[${character}]{0,3}))`;
  // Alone, a marker must not be half of a pair, as in "*a **b** c*".
  const closing = count === 1 ? `(?<![${character}])${marker}` : marker;
  return {
    pattern: new RegExp(
      `(?<!${edge}|[${character}][./-])${marker}${inner}${closing}(?!${edge})`,
      'uy',
    ),
    read: ([, words = ''], readInner) =>
      tags.reduce((pieces, tag): Piece[] => [{ tag, pieces }], readInner(words)),
  };
}

/** A Pix code stops working if one character changes. */
const PIX_CODE: Rule = {
  pattern: /000201\d{4}.{1,500}?6304[\dA-F]{4}/y,
  read: ([code = '']) => [code],
};

/** Less the punctuation, or the marker, that follows it. */
const ADDRESS: Rule = {
  pattern: new RegExp(String.raw`https?://${TARGET}(?<![.,;:!?*~'\]\x60])`, 'iy'),
  read: ([address = '']) => [linkTo(address)],
};

/** The host stands beside the label, so that no text can disguise where a link leads. */
const LINK: Rule = {
  pattern: new RegExp(String.raw`!?\[([^[\]]{0,500})\]\(<?(${TARGET})>?(?: "[^"]{0,200}")?\)`, 'y'),
  read([, written = '', target = ''], readInner) {
    const label = textOf(readInner(written));
    const host = hostOf(target);
    if (host === null) {
      const address = target.replace(/^(mailto|tel):/, '');
      return [label === '' || label === address ? address : `${label} (${address})`];
    }
    if (label === '' || label === target) return [linkTo(target)];
    return label === host ? [linkTo(target, label)] : [linkTo(target, label), ` (${host})`];
  },
};

/** What WhatsApp shows, and so what a person means by these marks. */
const CHAT_RULES: Rule[] = [
  PIX_CODE,
  ADDRESS,
  emphasis('*', 2, 'strong'),
  emphasis('*', 1, 'strong'),
  emphasis('_', 1, 'em'),
  emphasis('~', 1, 's'),
];

const MARKDOWN_RULES: Rule[] = [
  { pattern: /\\([\\`*_{}[\]()#+.!|~>$-])/y, read: ([, character = '']) => [character] },
  {
    pattern: /(`{1,3})([^`]{1,2048})\1/y,
    read: ([, , code = '']) => [{ tag: 'code', pieces: [code] }],
  },
  { pattern: /<(https?:\/\/[^\s<>"]{1,2048})>/iy, read: ([, address = '']) => [linkTo(address)] },
  LINK,
  emphasis('*', 3, 'em', 'strong'),
  emphasis('_', 2, 'strong'),
  emphasis('~', 2, 's'),
  ...CHAT_RULES,
];

const MAY_START = /[\\`<![*_~]|https?:|000201/gi;

function readWith(rules: Rule[], line: string): Piece[] {
  const pieces: Piece[] = [];
  let end = 0;
  for (const { index } of line.matchAll(MAY_START)) {
    if (index < end) continue;
    for (const { pattern, read } of rules) {
      pattern.lastIndex = index;
      const groups = pattern.exec(line);
      if (!groups) continue;
      pieces.push(line.slice(end, index), ...read(groups, (inner) => readWith(rules, inner)));
      end = index + groups[0].length;
      break;
    }
  }
  return [...pieces, line.slice(end)].filter((piece) => piece !== '');
}

export function readChatLine(line: string): Piece[] {
  return readWith(CHAT_RULES, line);
}

export function readMarkdownLine(line: string): Piece[] {
  return readWith(MARKDOWN_RULES, line);
}
