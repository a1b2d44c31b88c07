import { describe, expect, it } from 'vitest';
import { startChat } from '../support/chat.js';
import { ReplyChunksDocument } from '../support/generated/graphql.js';
import { held, says } from '../support/model.js';
import { followChunks } from '../support/chunks.js';

const textOf = (chunks) => chunks.map(({ text }) => text).join('');

/** A local server's text streams once its reasoning, here the first piece, has closed. */
const streams = (text, options) => says(`<think>Hum.</think> ${text}`, options);

describe('reply chunks', () => {
  it('arrive while the model writes, under the draft id of the message', async () => {
    const pause = held();
    const beforePiece = (index) => (index === 3 ? pause() : undefined);
    const chat = await startChat({ model: [streams('Um dois três quatro', { beforePiece })] });
    const feed = await followChunks(chat);

    const sent = chat.send('Conte', { wait: true });
    await expect.poll(() => textOf(feed.items)).toBe('Um dois ');
    pause.release();
    const [{ draftId }] = (await sent).replies;

    await expect.poll(() => textOf(feed.items)).toBe('Um dois três quatro');
    expect(feed.items).toMatchObject(feed.items.map((_chunk, index) => ({ draftId, index })));
  });

  it('start afresh under another id when the stream breaks', async () => {
    const broken = streams('Primeira tentativa quebrada', { breakAfterPieces: 2 });
    const chat = await startChat({ model: [broken, says('Segunda')] });
    const feed = await followChunks(chat);

    const [reply] = (await chat.send('Oi', { wait: true })).replies;

    await expect.poll(() => textOf(feed.items)).toBe('Primeira Segunda');
    expect(feed.items[0].draftId).not.toBe(reply.draftId);
    expect(feed.items[1]).toEqual({ draftId: reply.draftId, index: 0, text: 'Segunda' });
  });

  it('stop at a takeover', async () => {
    const pause = held();
    const beforePiece = (index) => (index === 2 ? pause() : undefined);
    const chat = await startChat({
      model: [streams('Antes depois', { beforePiece }), says('Fim')],
    });
    const feed = await followChunks(chat);

    await chat.send('Oi');
    await expect.poll(() => textOf(feed.items)).toBe('Antes ');
    await chat.teamSays('Eu assumo.');
    pause.release();
    await chat.turnsEnded(1);
    await chat.setStatus('AGENT');
    await chat.contactSays('Oi de novo');

    await expect.poll(() => textOf(feed.items)).toBe('Antes Fim');
  });

  it.each([
    { kind: 'OUTPUT_LENGTH', action: 'LOG' },
    { kind: 'INPUT_HTML', action: 'STRIP' },
  ])('are not even asked for with $kind enabled', async (guardrail) => {
    const chat = await startChat({ guardrails: [guardrail], model: [says('Inteira')] });

    expect(await chat.contactSays('Oi')).toEqual(['Inteira']);
    expect(chat.model.requests[0].stream).toBeUndefined();
  });

  it("are refused to another conversation's contact", async () => {
    const chat = await startChat();
    const other = await chat.another();

    const feed = other.contact.subscribe(ReplyChunksDocument, { conversationId: chat.id });
    await expect.poll(() => feed.errors[0]?.message).toContain('No such conversation');
  });
});
