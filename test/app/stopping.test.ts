import { describe, expect, it } from 'vitest';
import { Chat, startChat } from '../support/chat.js';
import { held, says } from '../support/model.js';
import { nodeSettings, serveNode, statusOf } from '../support/monitoring.js';
import { POSTGRES_URL } from '../support/postgres.js';
import { startRelay } from '../support/relay.js';
import { runSideBySide } from '../support/side-by-side.js';
import { SHORT_LEASES } from '../support/timings.js';

runSideBySide();

const through = ({ team }, { agentId, id, model }) => new Chat(team, team, agentId, id, model);

/** Answers the messages since its last reply by repeating them. */
function echo({ messages }) {
  const lastReply = messages.findLastIndex(({ role }) => role !== 'user');
  return says(
    messages
      .slice(lastReply + 1)
      .map(({ content }) => content)
      .join('\n'),
  );
}

it('a stop in the middle of traffic leaves each acknowledged message to be answered once', async () => {
  const settings = await nodeSettings();
  const first = await serveNode(settings);
  const chat = await startChat({ team: first.team, model: echo });
  const chats = [chat, await chat.another(), await chat.another()];

  const writeUntilRefused = async (each) => {
    const acknowledged = [];
    for (;;) {
      const text = `<${acknowledged.length}>`;
      if (!(await each.send(text).catch(() => null))) return acknowledged;
      acknowledged.push(text);
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
  };
  const writing = Promise.all(chats.map(writeUntilRefused));
  await expect.poll(() => first.logLines('A turn ended').length).toBeGreaterThan(5);
  expect((await first.stop('SIGTERM')).exitCode).toBe(0);
  const acknowledged = await writing;

  const second = await serveNode(settings);
  for (const [index, each] of chats.entries()) {
    const answered = async () => (await through(second, each).delivered()).join().match(/<\d+>/g);
    await expect.poll(answered, { interval: 250 }).toEqual(acknowledged[index]);
  }
  const lines = [...first.logLines(), ...second.logLines()];
  expect(lines.filter(({ level, claims }) => level > 30 || claims > 1)).toEqual([]);
});

describe.runIf(POSTGRES_URL)('without PostgreSQL', () => {
  it('scrapes still answer, a stop ends, and another node finishes the turn', async () => {
    const settings = await nodeSettings(SHORT_LEASES);
    const stranded = [];
    for (const [fault, CRIVO_STOP_TIMEOUT_MS] of [
      ['cut', '60000'],
      ['freeze', '1000'],
    ]) {
      const relay = await startRelay(settings.DATABASE_URL, 5432);
      const node = await serveNode({ ...settings, DATABASE_URL: relay.url, CRIVO_STOP_TIMEOUT_MS });
      const writing = held(says('Resposta'));
      const chat = await startChat({ team: node.team, model: writing });
      await chat.send('Oi');
      await writing.reached;
      await node.scrape();
      relay[fault]();
      writing.release();

      const [samples, readiness] = await Promise.all([
        node.scrape(),
        statusOf(`${node.url}/readyz`),
      ]);
      expect([samples.crivo_database_up, readiness]).toEqual([0, 503]);
      expect(Object.keys(samples).join()).not.toContain('crivo_queue');
      const { exitCode, stderr } = await node.stop('SIGTERM');
      expect(exitCode).toBe(fault === 'cut' ? 0 : 1);
      expect(stderr.includes('The stop ran out of time')).toBe(fault === 'freeze');
      // As PostgreSQL does in the end with a client that is gone, which frees its locks.
      relay.cut();
      stranded.push(chat);
    }

    const healthy = await serveNode(settings);
    for (const chat of stranded) {
      await expect.poll(() => through(healthy, chat).delivered()).toEqual(['Resposta']);
    }
  }, 240_000);
});
