import { element, link } from './dom.js';

/** An address, less the punctuation after it, or else `**bold**` or WhatsApp's `*bold*`. */
const MARKUP =
  /(https?:\/\/(?:[^\s<>"()]|\([^\s<>"()]*\))*(?:[^\s<>"().,;:!?*'\]]|\([^\s<>"()]*\)))|(^|[^\w*])(\*\*?)([^\s*](?:[^*\n]*[^\s*])?)\3(?![\w*])/gi;

/** A link always shows its own address, so that no text can disguise where it leads. */
export function richText(text: string): (Node | string)[] {
  const parts: (Node | string)[] = [];
  let end = 0;
  for (const match of text.matchAll(MARKUP)) {
    const [whole, address, before = '', , bold = ''] = match;
    parts.push(
      text.slice(end, match.index) + before,
      address ? link(address, address) : element('strong', {}, ...richText(bold)),
    );
    end = match.index + whole.length;
  }
  return [...parts, text.slice(end)];
}
