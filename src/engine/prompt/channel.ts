import type { Conversation } from '../../conversations/conversation.js';

/** Where a reply is read, and the formatting that shows there. */
export interface Channel {
  name: string;
  formatting: string;
}

const WHATSAPP: Channel = {
  name: 'WhatsApp',
  formatting:
    'It shows *bold*, _italic_, ~strikethrough~ and simple lists, but no headings or tables. Write a link as its bare address.',
};

/** The console's test chat and copilot show what the webchat does. */
const WEB: Channel = {
  name: 'a chat on a web page',
  formatting:
    'It shows **bold** and line breaks, and no other Markdown. Write a link as its bare address.',
};

const API: Channel = {
  name: "the business's own app, through an API",
  formatting:
    'It gets your text as it is, so write plain text with no Markdown, unless the instructions above ask for it.',
};

export function channelOf(
  { channelId, mode }: Pick<Conversation, 'channelId' | 'mode'>,
  isWebchat: boolean,
): Channel {
  if (channelId !== null) return WHATSAPP;
  return isWebchat || mode !== 'LIVE' ? WEB : API;
}
