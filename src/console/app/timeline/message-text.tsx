import type { ReactNode } from 'react';

/** A web address without the punctuation that ends its sentence, or a stretch in `**bold**`. */
const MARKED = /(https?:\/\/[^\s<>"]*[^\s<>".,;:!?)*]|\*\*[^*\n]+\*\*)/;

export function OutsideLink({ href, children }: { href: string; children: ReactNode }): ReactNode {
  if (!/^https?:\/\//i.test(href)) return children;
  return (
    <a href={href} target="_blank" rel="noreferrer">
      {children}
    </a>
  );
}

/** Everything else, HTML included, stays the text that it is. */
export function MessageText({ text }: { text: string }): ReactNode {
  if (text === '') return null;
  const pieces = text.split(MARKED).map((piece, index) => {
    if (index % 2 === 0) return piece;
    if (piece.startsWith('**')) return <strong key={index}>{piece.slice(2, -2)}</strong>;
    return (
      <OutsideLink key={index} href={piece}>
        {piece}
      </OutsideLink>
    );
  });
  return <div>{pieces}</div>;
}
