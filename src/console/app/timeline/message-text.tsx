import { createElement, memo, type ReactNode } from 'react';
import { textOf, type Piece } from '../../markup/inline.js';
import { readMessage } from '../../markup/markup.js';
import type { Author } from '../generated/graphql.js';

export function OutsideLink({ href, children }: { href: string; children: ReactNode }): ReactNode {
  if (!/^https?:\/\//i.test(href)) return children;
  return (
    <a href={href} target="_blank" rel="noreferrer" style={{ color: 'inherit' }}>
      {children}
    </a>
  );
}

function draw(pieces: Piece[]): ReactNode[] {
  return pieces.map((piece, key) => {
    if (typeof piece === 'string') return piece;
    if (piece.tag !== 'a') return createElement(piece.tag, { key }, draw(piece.pieces));
    return (
      <OutsideLink key={key} href={piece.href}>
        {draw(piece.pieces)}
      </OutsideLink>
    );
  });
}

interface Written {
  text: string;
  author: Author | null;
}

/** Without its marks, for an excerpt. */
export function plainText({ text, author }: Written): string {
  return textOf(readMessage(text, author === 'CONTACT' || author === null));
}

/** Everything but its formatting, HTML included, stays the text that it is. */
export const MessageText = memo(function MessageText({ text, author }: Written): ReactNode {
  return text !== '' && <div>{draw(readMessage(text, author === 'CONTACT'))}</div>;
});
