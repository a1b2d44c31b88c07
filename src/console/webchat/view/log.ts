import { element } from './dom.js';
import type { Row } from './rows.js';

const NEAR_END_PX = 48;

/** The scrolling list. It leaves drawn rows alone, so that focus, selection and players survive. */
export class Log {
  readonly element: HTMLElement;
  private readonly list = element('div', { class: 'rows' });
  private drawn = new Map<string, HTMLElement>();
  private followsEnd = true;

  constructor(label: string) {
    const attributes = { class: 'log', role: 'log', 'aria-label': label, tabindex: '0' };
    this.element = element('div', attributes, this.list);

    let lastTop = 0;
    this.element.addEventListener('scroll', () => {
      const { scrollTop, scrollHeight, clientHeight } = this.element;
      if (scrollHeight - scrollTop - clientHeight < NEAR_END_PX) this.followsEnd = true;
      else if (scrollTop < lastTop) this.followsEnd = false;
      lastTop = scrollTop;
    });
    // Sizes also change with no new row, as when an image loads or a keyboard opens.
    const observer = new ResizeObserver(() => this.followsEnd && this.scrollToEnd());
    observer.observe(this.list);
    observer.observe(this.element);
  }

  scrollToEnd(): void {
    this.followsEnd = true;
    this.element.scrollTop = this.element.scrollHeight;
  }

  show(rows: Row[]): void {
    const wanted = new Map(rows.map(({ key, draw }) => [key, this.drawn.get(key) ?? draw()]));
    for (const [key, row] of this.drawn) if (!wanted.has(key)) row.remove();
    this.drawn = wanted;

    let next = this.list.firstElementChild;
    for (const row of wanted.values()) {
      if (row === next) next = row.nextElementSibling;
      else this.list.insertBefore(row, next);
    }
    // Options stay open until the visitor writes, since one reply can be several messages.
    const shown = [...wanted.values()];
    const lastSaid = shown.findLastIndex((row) => row.matches('.contact'));
    for (const [index, row] of shown.entries()) {
      row.querySelector('fieldset')?.toggleAttribute('disabled', index < lastSaid);
    }
  }
}
