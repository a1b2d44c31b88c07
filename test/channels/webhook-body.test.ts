import { describe, expect, it } from 'vitest';
import { FileRoom, WebhookBody } from '../../src/channels/inbound/webhook-body.js';

const MB = 1024 * 1024;

async function* chunksOf(value, size) {
  const bytes = Buffer.from(JSON.stringify(value));
  for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
}

const read = async (body, value, size = 65_536) =>
  JSON.parse(await body.read(chunksOf(value, size)));

describe("a webhook's body", () => {
  it('is the same wherever its chunks end', async () => {
    const value = { 'a"': ['', '\\', '\\"', 'ação 🙂', 1, { b: '""' }] };

    for (let size = 1; size < 60; size++) {
      expect(await read(new WebhookBody(new FileRoom(), MB), value, size)).toEqual(value);
    }
  });

  it('loses only its file while other webhooks fill the room', async () => {
    const room = new FileRoom(3 * MB);
    const value = { base64: 'A'.repeat(2 * MB), caption: 'Exame' };
    const [first, second, third] = [1, 2, 3].map(() => new WebhookBody(room, MB));

    expect((await read(first, value)).base64).toHaveLength(2 * MB);
    expect(await read(second, value)).toEqual({ base64: '', caption: 'Exame' });
    first.release();
    expect((await read(third, value)).base64).toHaveLength(2 * MB);
    second.release();
    third.release();
    expect(room.freeBytes).toBe(3 * MB);
  });
});
