import type { FormatCallback } from 'html-to-text';
import { toOneLine } from '../../platform/text/text.js';

export type Element = Parameters<FormatCallback>[0];

/** Limits the work of inspecting an element, however much it holds. */
const MAX_LABEL_NODES = 40;

export function childrenOf(element: Element): Element[] {
  // Despite its type, a text node has none.
  return element.children ?? [];
}

export function attributeOf(element: Element, name: string): string {
  return (element.attribs as Record<string, string> | undefined)?.[name] ?? '';
}

export function isContent({ type, data }: Element): boolean {
  return type === 'tag' || (type === 'text' && /\S/.test(data ?? ''));
}

/** The text of an element of few parts, and nothing for a larger one. */
export function labelOf(element: Element): string {
  const pending = [element];
  let seen = 1;
  let label = '';
  for (let node = pending.pop(); node; node = pending.pop()) {
    seen += childrenOf(node).length;
    if (seen > MAX_LABEL_NODES) return '';
    if (node.type === 'text') label += node.data ?? '';
    pending.push(...childrenOf(node).toReversed());
  }
  return toOneLine(label);
}
