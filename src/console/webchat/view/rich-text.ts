import type { Piece } from '../../markup/inline.js';
import { element, link } from './dom.js';

export function richText(pieces: Piece[]): (Node | string)[] {
  return pieces.map((piece) => {
    if (typeof piece === 'string') return piece;
    const inner = richText(piece.pieces);
    return piece.tag === 'a' ? link(piece.href, ...inner) : element(piece.tag, {}, ...inner);
  });
}
