import { spawn } from 'node:child_process';
import { expect, it, onTestFinished } from 'vitest';
import { setUpAgent, startChat } from '../support/chat.js';
import { Client } from '../support/client.js';
import { newMember } from '../support/members.js';
import { says } from '../support/model.js';
import { startRelay } from '../support/relay.js';
import { follow, operationsOf } from './pages.js';

const PAGE = 'docs/frontend.md';

it("a frontend: from a key to a contact's chat, and a reply of the team's", async () => {
  const run = follow(PAGE, ['Follow']);
  const { team, agentId } = await setUpAgent({
    rules: [{ when: 'Pede uma pessoa', keywords: ['atendente'], route: 'TEAM' }],
  });
  const backend = new Client(
    team.url,
    (await run(team, 'MakeKey', { agentId })).apiKeyCreate.secret,
  );
  const started = (await run(backend, 'Start', { agentId, userId: '42' })).conversationStart;
  const { id } = started.conversation;
  const app = new Client(team.url, started.contactToken);

  const after = (await run(app, 'Position')).eventCursor;
  expect((await run(app, 'History')).currentConversation.messages.nodes).toEqual([]);
  const { items } = app.subscribe(operationsOf(PAGE).get('Follow'), { id, after });
  await run(app, 'Send', { id, text: 'Quero um atendente', key: 'primeira' });

  const member = await newMember(team, 'ATTENDANT');
  await expect
    .poll(async () => (await run(member, 'Queue')).conversations.nodes)
    .toMatchObject([{ id }]);
  const lastSeen = (await run(member, 'Position')).eventCursor;
  await run(member, 'Reply', { id, text: 'Pois não?', lastSeen });
  await expect
    .poll(() => items.flatMap(({ message }) => message?.author ?? []))
    .toEqual(['CONTACT', 'AGENT', 'TEAM']);
});

it('a frontend: the example chat shows each message once, across an outage', async () => {
  const chat = await startChat({ model: [says('Olá!'), says('Às 8h.')] });
  await chat.contactSays('Oi');
  const relay = await startRelay(chat.team.url);
  const example = spawn(process.execPath, ['docs/examples/chat.mjs', new URL(relay.url).origin], {
    env: { CONTACT_TOKEN: chat.contact.secret },
  });
  onTestFinished(() => void example.kill());
  let shown = '';
  for (const stream of [example.stdout, example.stderr])
    stream.on('data', (text) => (shown += text));
  await expect.poll(() => shown).toBe('CONTACT: Oi\nAGENT: Olá!\n');

  relay.cut();
  await chat.contactSays('Que horas abre?');
  await chat.teamSays('Posso ajudar?');
  example.stdin.write('Obrigado\n');
  relay.restore();

  await expect
    .poll(() => shown.split('\n').slice(2))
    .toEqual([
      'CONTACT: Que horas abre?',
      'AGENT: Às 8h.',
      'TEAM: Posso ajudar?',
      'CONTACT: Obrigado',
      '',
    ]);
});
