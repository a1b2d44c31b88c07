import type { ConversationEditor } from '../../conversations/conversation-editor.js';
import { Message } from '../../conversations/messages/message.js';
import type { ExternalChat } from './external-chat.js';

function bare(text: string): string {
  return text.replace(/\s/g, '');
}

/** The latest neighbours that make up `whole`. None when there are no such. */
function findRun(parts: { id: string; text: string }[], whole: string): string[] {
  for (let end = parts.length; end > 0; end -= 1) {
    const ids: string[] = [];
    let rest = whole;
    for (const { id, text } of parts.slice(0, end).reverse()) {
      if (!rest.endsWith(text)) break;
      rest = rest.slice(0, rest.length - text.length);
      ids.push(id);
      if (rest === '') return ids;
    }
  }
  return [];
}

/** The screened messages that a review names again: one or a joined burst, as sent or as cleaned. */
export async function findScreenedIds(
  { tx }: ConversationEditor,
  chat: ExternalChat,
  message: string,
): Promise<string[]> {
  const stored = await tx.em.find(Message, chat.screenedIds, { orderBy: { position: 'asc' } });
  const originals = stored.map(({ id, text }) => ({ id, text: bare(text) }));
  const cleaned = stored.map(({ id, text, screened }) => ({
    id,
    text: bare(screened?.text ?? text),
  }));
  const found = findRun(originals, bare(message));
  return found.length > 0 ? found : findRun(cleaned, bare(message));
}
