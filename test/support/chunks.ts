import { expect } from 'vitest';
import { ReplyChunksDocument } from './generated/graphql.js';
import { sharedServer } from './server.js';

/**
 * Subscribes as the contact. Chunks have no cursor and the protocol confirms no subscription, so
 * this sends markers until one comes through.
 */
export async function followChunks(chat) {
  const { signals } = (await sharedServer()).services;
  const feed = chat.contact.subscribe(ReplyChunksDocument, { conversationId: chat.id });
  await expect
    .poll(() => {
      signals.publish(`chunks:${chat.id}`, { draftId: 'marker', index: 0, text: '' });
      return feed.items.length;
    })
    .toBeGreaterThan(0);
  return {
    get items() {
      return feed.items.filter(({ draftId }) => draftId !== 'marker');
    },
  };
}
