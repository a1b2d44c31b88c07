/** The conversation as a list of rows, each drawn once for its key. */
import type { Chat } from '../chat/chat.js';
import type { Unsent } from '../chat/outbox.js';
import type { Message, Transcript } from '../chat/transcript.js';
import type { Settings } from '../settings.js';
import type { Texts } from '../texts.js';
import { bubble, contentOf } from './content.js';
import { button, element } from './dom.js';
import type { Download } from './stored-file.js';

export interface Row {
  key: string;
  draw: () => HTMLElement;
}

export interface Actions {
  pick: (title: string) => void;
  retry: (unsent: Unsent) => void;
  edit: (unsent: Unsent) => void;
  download: Download;
}

function timeOf(moment: string, { language }: Texts): string {
  const date = new Date(moment);
  const isToday = date.toDateString() === new Date().toDateString();
  const day = isToday ? {} : ({ day: 'numeric', month: 'short' } as const);
  return date.toLocaleString(language, { ...day, hour: '2-digit', minute: '2-digit' });
}

function drawMessage(message: Message, texts: Texts, { pick, download }: Actions): HTMLElement {
  const { author, createdAt } = message;
  const caption = `${texts.authors[author]} · ${timeOf(createdAt, texts)}`;
  return element(
    'article',
    { class: `message ${author.toLowerCase()}` },
    element('small', { class: 'caption' }, caption),
    ...contentOf(message, texts, pick, download),
  );
}

function drawUnsent(unsent: Unsent, texts: Texts, { retry, edit }: Actions): HTMLElement {
  const state = unsent.refusal
    ? element(
        'small',
        { class: 'refusal' },
        element('span', {}, texts.refusals[unsent.refusal]),
        button({}, () => retry(unsent), texts.retry),
        button({}, () => edit(unsent), texts.edit),
      )
    : element('small', {}, texts.sending);
  const words = [unsent.file?.fileName, unsent.text].filter(Boolean).join('\n');
  return element('article', { class: 'message contact unsent' }, bubble(words, true), state);
}

/** The team is called after the holding message, and joins before its own first one. */
function storedRows({ transcript, joins }: Chat, texts: Texts, actions: Actions): Row[] {
  const { messages, status, statusSince } = transcript;
  const line = (of: keyof Texts['statusLines'], at: string): Row & { at: string } => ({
    key: `${of} ${at}`,
    at,
    draw: () => element('p', { class: 'status' }, texts.statusLines[of]),
  });
  // A line is shown only among the messages that are.
  const joined = joins.moments.filter((at) => messages[0] && at >= messages[0].createdAt);
  const isPassing = status === 'WAITING_TEAM' || status === 'RESOLVED';
  // Rows of one moment keep this order.
  return [
    ...joined.map((at) => line('TEAM', at)),
    ...messages.map((message) => ({
      key: `${message.id} ${message.redactedAt}`,
      at: message.createdAt,
      draw: () => drawMessage(message, texts, actions),
    })),
    ...(isPassing ? [line(status, statusSince)] : []),
  ].sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
}

function replyRows({ draft, isTyping }: Transcript, texts: Texts): Row[] {
  if (draft) {
    // A screen reader gets the whole message once, and not each piece.
    const attributes = { class: 'message agent draft', 'aria-hidden': 'true', inert: '' };
    const caption = element('small', { class: 'caption' }, texts.typing);
    const draw = (): HTMLElement => element('div', attributes, caption, bubble(draft.text));
    return [{ key: `${draft.draftId} ${draft.nextIndex}`, draw }];
  }
  const draw = (): HTMLElement =>
    element(
      'p',
      { class: 'bubble typing', role: 'img', 'aria-label': texts.typing },
      ...[1, 2, 3].map(() => element('i', {})),
    );
  return isTyping ? [{ key: 'typing', draw }] : [];
}

export function rowsOf(chat: Chat, { greeting, texts }: Settings, actions: Actions): Row[] {
  const drawGreeting = (): HTMLElement => element('div', { class: 'message' }, bubble(greeting));
  return [
    ...(greeting ? [{ key: 'greeting', draw: drawGreeting }] : []),
    ...storedRows(chat, texts, actions),
    ...replyRows(chat.transcript, texts),
    ...chat.unsent.map((unsent) => ({
      key: `${unsent.key} ${unsent.refusal}`,
      draw: () => drawUnsent(unsent, texts, actions),
    })),
  ];
}
