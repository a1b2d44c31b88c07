import { z } from 'zod';
import type { Party } from '../../channels/channel-event.js';
import { Chat } from '../../channels/chats/chat.js';
import type { Labels, Line, Provider } from '../../channels/provider.js';
import { SYSTEM_TAGS } from '../../conversations/tags.js';
import type { Conversation } from '../../conversations/conversation.js';
import { MAX_TAGS, tagText } from '../../conversations/tags.js';
import type { OpenIntegration } from '../../integrations/integration-kind.js';
import { UnmetCall } from '../../platform/errors.js';
import { toPlainLetters } from '../../platform/text/text.js';
import { failed, type Action, type ActionServices, type ActionType } from '../action.js';
import { defineBuiltIn, NO_CONFIG } from '../built-in.js';
import { reported } from '../dialect.js';
import { CONVERSATION_IS_GONE } from '../receipt.js';

const LABELS_NAMED = 20;

type Change = 'add' | 'remove';

const WORDING = {
  add: {
    subtype: 'SET_TAG',
    label: 'Pôr etiqueta',
    description:
      'Põe uma etiqueta na conversa, no WhatsApp e no Chatcenter. Use quando as instruções indicarem uma etiqueta para a situação.',
  },
  remove: {
    subtype: 'REMOVE_TAG',
    label: 'Tirar etiqueta',
    description:
      'Tira uma etiqueta da conversa, no WhatsApp e no Chatcenter. Use quando ela deixar de valer.',
  },
};

interface ProviderChat {
  line: Line;
  party: Party;
}

function isSameName(one: string, other: string): boolean {
  // WhatsApp's own labels begin with an invisible mark.
  const bare = (name: string): string =>
    toPlainLetters(name)
      .replace(/\p{Cf}/gu, '')
      .trim();
  return bare(one) === bare(other);
}

/** Never by a phone that the contact only stated, which could be someone else's chat. */
async function chatAt(
  provider: Provider,
  integration: OpenIntegration,
  { id: conversationId, channelId, verifiedPhone }: Conversation,
  { db, lines }: ActionServices,
): Promise<ProviderChat | null> {
  const opened = await lines.open(channelId);
  if (opened?.provider === provider) {
    return { line: opened.line, party: await db.fork().findOneOrFail(Chat, { conversationId }) };
  }
  // A conversation on another provider's number has no chat at this one.
  if (channelId !== null || verifiedPhone === null) return null;
  return {
    line: lines.lineOf(integration),
    party: { phone: verifiedPhone.slice(1), opaqueId: null },
  };
}

/** Gives the name as the provider spells it. */
async function changeAtProvider(
  labels: Labels<Line>,
  { line, party }: ProviderChat,
  name: string,
  change: Change,
): Promise<string> {
  const existing = await labels.list(line);
  let label = existing.find((each) => each.name === name);
  label ??= existing.find((each) => isSameName(each.name, name));
  if (!label && change === 'remove') return name;
  label ??= await labels.create?.(line, name);
  if (!label) {
    const names = existing.slice(0, LABELS_NAMED).map((each) => each.name);
    throw new UnmetCall(
      `No such label, and only the phone can make one. There are: ${names.join(', ') || 'none'}.`,
    );
  }
  await labels.apply(line, party, label.id, change);
  return label.name;
}

export function labelAction(provider: Provider, labels: Labels<Line>, change: Change): Action {
  return defineBuiltIn({
    ...WORDING[change],
    type: provider.integration.type as ActionType,
    effect: 'WRITE',
    // Putting a label on, or taking it off, twice is the same as once.
    honoursKey: true,
    integration: provider.integration,
    config: NO_CONFIG,
    input: z.object({ tag: tagText.describe("The label's name.") }),
    usualNames: { tag: ['etiqueta', 'label'] },

    async run({ input, integration, conversation: { id } }, services) {
      if (SYSTEM_TAGS.some((tag) => isSameName(tag, input.tag))) {
        return failed('Only Crivo and the team change this tag.');
      }
      const conversation = await services.conversations.load(id);
      if (!conversation) return failed(CONVERSATION_IS_GONE);
      if (change === 'add' && conversation.tags.length >= MAX_TAGS) {
        return failed(`A conversation has at most ${MAX_TAGS} tags.`);
      }

      const chat = await chatAt(provider, integration, conversation, services);
      const tag = chat ? await changeAtProvider(labels, chat, input.tag, change) : input.tag;
      await services.conversations.edit(id, (editor) => {
        const held = editor.conversation.tags.filter((each) => isSameName(each, tag));
        if (change === 'remove') held.forEach((each) => editor.removeTag(each));
        else if (held.length === 0) editor.addTag(tag);
      });
      return reported({ [change === 'add' ? 'added' : 'removed']: tag, onWhatsApp: chat !== null });
    },
  });
}
