import type { Texts } from '../texts.js';
import { button, element, icon } from './dom.js';

export class Composer {
  readonly element: HTMLElement;
  private readonly field: HTMLTextAreaElement;
  private readonly sendButton: HTMLButtonElement;

  constructor(
    texts: Texts,
    private readonly onSend: (text: string) => void,
  ) {
    this.field = element('textarea', {
      rows: '1',
      dir: 'auto',
      enterkeyhint: 'send',
      placeholder: texts.placeholder,
      'aria-label': texts.message,
    });
    const attributes = { class: 'send', 'aria-label': texts.send, disabled: '' };
    this.sendButton = button(attributes, () => this.send(), icon('send'));
    this.element = element('div', { class: 'composer' }, this.field, this.sendButton);

    this.field.addEventListener('input', () => this.fitToText());
    this.field.addEventListener('keydown', (event) => {
      if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
      event.preventDefault();
      this.send();
    });
  }

  focus(): void {
    this.field.focus();
  }

  /** Keeps whatever has been typed since. */
  giveBack(text: string): void {
    this.write([text, this.field.value].filter(Boolean).join('\n'));
  }

  private send(): void {
    const text = this.field.value.trim();
    if (text === '') return;
    this.write('');
    this.onSend(text);
  }

  private write(text: string): void {
    this.field.value = text;
    this.fitToText();
    this.focus();
  }

  private fitToText(): void {
    this.sendButton.disabled = this.field.value.trim() === '';
    this.field.style.height = 'auto';
    this.field.style.height = `${this.field.scrollHeight}px`;
  }
}
