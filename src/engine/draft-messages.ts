/** A draft is the model's text and the rich messages that its calls added. */
import type { DraftPart, RichMessage } from '../actions/action.js';
import { optionText } from '../conversations/messages/content-text.js';

export interface DraftMessage extends RichMessage {
  /** Whether it is the model's own text, which is what chunks stream. */
  isDraftText?: boolean;
}

export function richMessagesIn(parts: DraftPart[]): RichMessage[] {
  return parts.filter((part) => 'text' in part);
}

/** In the order of the calls, then the text. Options go last, so that a "2" can answer them. */
export function messagesOf(text: string, parts: DraftPart[]): DraftMessage[] {
  const rich = richMessagesIn(parts);
  const hasOptions = ({ content }: RichMessage): boolean => content?.kind === 'OPTIONS';
  return [
    ...rich.filter((message) => !hasOptions(message)),
    ...(text === '' ? [] : [{ text, content: null, isDraftText: true }]),
    ...rich.filter(hasOptions),
  ];
}

/** Without option numbers and coordinates, which checks would read as figures and phones. */
function shownIn({ text, content }: RichMessage): (string | null)[] {
  switch (content?.kind) {
    case 'OPTIONS':
      return [content.body, content.listLabel, ...content.options.map((o) => `• ${optionText(o)}`)];
    case 'MEDIA':
      return [content.fileName, text];
    case 'LOCATION':
      return ['[Localização]', content.name, content.address];
    case 'TEMPLATE':
      // Its `text` may differ from what the values make of the approved template.
      return content.text ? [text, ...content.parameters.map(({ value }) => value)] : [text];
    case undefined:
      return [text];
  }
}

/** Every word of a draft that a contact could come to read. */
export function textToReview(text: string, parts: DraftPart[]): string {
  return messagesOf(text, parts)
    .map((message) => shownIn(message).filter(Boolean).join('\n'))
    .join('\n\n');
}
