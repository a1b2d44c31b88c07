import { expect, it } from 'vitest';
import { startChat } from '../support/chat.js';
import * as api from '../support/generated/graphql.js';
import { says } from '../support/model.js';
import { sql } from '../support/server.js';

const WITHHELD = 'Ligue para (11) 98765-4321.';

async function reviewsOf({ team }, filter = {}) {
  return (await team.get(api.ReviewQuestionsDocument, { filter })).nodes.reverse();
}

it('shows the messages that each draft answered', async () => {
  const chat = await startChat({
    enforce: ['OUTPUT_PHONE'],
    model: [says('Olá!'), says(WITHHELD), says('Não posso passar.')],
  });
  await chat.contactSays('Oi');
  await chat.setStatus('WAITING_TEAM');
  await chat.send('Uma dúvida');
  await chat.send('Qual o "celular" dela?');
  await chat.setStatus('AGENT');
  await chat.turnsEnded(2);

  const burst = 'Uma dúvida\nQual o "celular" dela?';
  expect((await reviewsOf(chat)).map(({ question }) => question)).toEqual(['Oi', burst, burst]);
});

it('has no question once the retention period has taken the message', async () => {
  const chat = await startChat({ enforce: ['OUTPUT_PHONE'], model: [says('Olá!')] });
  await chat.contactSays('Oi');
  const longAgo = `now() - interval '400 days'`;
  await sql(`update message set created_at = ${longAgo} where conversation_id = ?`, [chat.id]);
  await sql(`update conversation_event set at = ${longAgo} where conversation_id = ?`, [chat.id]);
  await sql(`update conversation set created_at = ${longAgo} where id = ?`, [chat.id]);
  await chat.teamSays('Ainda precisa de ajuda?');

  await chat.team.change('mutation { retentionPolicySave(days: 365) { userErrors { message } } }');

  await expect.poll(() => reviewsOf(chat)).toMatchObject([{ draft: 'Olá!', question: null }]);
});

it('lists those with findings, and those that still want a mark', async () => {
  const both = `${WITHHELD} Ou escreva para doutora@example.com.`;
  const chat = await startChat({
    enforce: ['OUTPUT_PHONE', 'OUTPUT_EMAIL'],
    model: [says(both), says('Não posso passar.')],
  });
  await chat.contactSays('Qual o contato dela?');
  const drafts = async (filter) => (await reviewsOf(chat, filter)).map(({ draft }) => draft);
  const [{ findings }] = await reviewsOf(chat);

  expect(await drafts({ hasFindings: false })).toEqual(['Não posso passar.']);
  await chat.team.change(api.MarkFindingDocument, { id: findings[0].id, mark: 'RIGHT' });
  expect(await drafts({ isUnmarked: true })).toEqual([both]);
  await chat.team.change(api.MarkFindingDocument, { id: findings[1].id, mark: 'WRONG' });
  expect(await drafts({ isUnmarked: true })).toEqual([]);
  expect(await drafts({ hasFindings: true, isUnmarked: false })).toEqual([both]);
});

it('lists a review from its own instant on, and not a millisecond later', async () => {
  const chat = await startChat({ enforce: ['OUTPUT_PHONE'], model: [says('Olá!')] });
  await chat.contactSays('Oi');
  const { nodes } = await chat.team.get('{ reviews { nodes { createdAt } } }');
  const at = Date.parse(nodes[0].createdAt);
  const countSince = async (time) => (await reviewsOf(chat, { since: new Date(time) })).length;

  const times = [Date.parse('1900-01-01'), at, at + 1, Date.parse('9999-12-31')];
  expect(await Promise.all(times.map(countSince))).toEqual([1, 1, 0, 0]);
});
