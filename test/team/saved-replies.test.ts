import { expect, it } from 'vitest';
import { fillPlaceholders } from '../../src/team/saved-replies/placeholders.js';
import { startChat } from '../support/chat.js';
import * as api from '../support/generated/graphql.js';
import { newMember } from '../support/members.js';
import { newKey, newWorkspace } from '../support/workspace.js';

const save = (client, shortcut, text = 'Olá!') =>
  client.get(api.CreateSavedReplyDocument, { input: { shortcut, text } });
const reasonsOf = ({ userErrors }) => userErrors.map(({ reason }) => reason);

it('is shared by the team, filled for whoever asks, and audited', async () => {
  const contact = { name: 'MARIA DA SILVA' };
  const { team, id: conversationId } = await startChat({ model: [], conversation: { contact } });
  const ana = await newMember(team, 'ATTENDANT');
  const bia = await newMember(team, 'ATTENDANT', { name: 'Bia' });
  const { name } = await team.get('{ workspace { name } }');
  const listed = async () => (await bia.get(api.SavedRepliesDocument, { conversationId })).nodes;

  const { id } = (await save(ana, ' /saudação ')).savedReply;
  const text = 'Olá, {{nome}}! Aqui é {{ atendente }}, de {{empresa}}. É {{nome_completo}}?';
  await bia.change(api.UpdateSavedReplyDocument, { id, input: { text } });

  expect(await listed()).toEqual([
    { shortcut: 'saudação', filledText: `Olá, Maria! Aqui é Bia, de ${name}. É MARIA DA SILVA?` },
  ]);
  await ana.change(api.DeleteSavedReplyDocument, { id });
  expect(await listed()).toEqual([]);
  const { nodes } = await team.get(api.AuditEntriesDocument, {
    filter: { subject: 'SAVED_REPLY' },
  });
  expect(nodes).toMatchObject([
    { action: 'DELETED', actorName: 'Ana', subjectName: '/saudação' },
    { action: 'UPDATED', actorName: 'Bia', changes: [{ field: 'text', from: 'Olá!', to: text }] },
    { action: 'CREATED', actorName: 'Ana' },
  ]);
});

it.each([
  [null, 'Olá, {{nome}}! Tudo bem?', 'Olá! Tudo bem?'],
  [null, 'Oi {{nome}}, tudo bem?', 'Oi, tudo bem?'],
  [null, 'Pronto. {{nome}}, é só pagar.\n{{nome}}, obrigada', 'Pronto. É só pagar.\nObrigada'],
  [null, 'Obrigada, *{{nome}}*', 'Obrigada'],
  ['+55 31 99999-0000', 'Oi {{nome_completo}} tudo bem?', 'Oi tudo bem?'],
  ['🌸Ju🌸 Lima', 'Oi, {{nome}}!', 'Oi, Ju!'],
  ['Dra. Ana-Clara', 'Oi, {{nome}}!', 'Oi, Ana-Clara!'],
])('words it for a contact named %j: %j', (contact, text, filled) => {
  expect(fillPlaceholders(text, { contact, member: 'Bia', workspace: 'Loja' })).toBe(filled);
});

it('refuses what would reach a contact in braces, and a shortcut that cannot be typed', async () => {
  const team = await newWorkspace();
  const { id } = (await save(team, 'oi')).savedReply;

  for (const [text, reason] of [
    ['Olá, {{cliente}}', 'SAVED_REPLY_PLACEHOLDER_UNKNOWN'],
    ['Olá, {nome}', 'SAVED_REPLY_PLACEHOLDER_BROKEN'],
    ['Olá, {{nome}', 'SAVED_REPLY_PLACEHOLDER_BROKEN'],
    ['Olá, {{ }}', 'SAVED_REPLY_PLACEHOLDER_BROKEN'],
    ['x'.repeat(4_001), 'TEXT_TOO_LONG'],
  ]) {
    const updated = await team.get(api.UpdateSavedReplyDocument, { id, input: { text } });
    expect([await save(team, 'novo', text), updated].map(reasonsOf)).toEqual([[reason], [reason]]);
  }
  expect(reasonsOf(await save(team, 'bom dia'))).toEqual(['SHORTCUT_INVALID']);
  expect(reasonsOf(await save(team, '/'))).toEqual(['EMPTY']);
});

it('gives a shortcut to one reply, whatever its case and accents, and holds 200', async () => {
  const team = await newWorkspace();

  const race = await Promise.all([save(team, 'Horário'), save(team, 'horario')]);
  expect(race.flatMap(reasonsOf)).toEqual(['SHORTCUT_TAKEN']);

  const { id } = (await save(team, 'outro')).savedReply;
  const input = { shortcut: 'HORARIO' };
  expect(reasonsOf(await team.get(api.UpdateSavedReplyDocument, { id, input }))).toEqual([
    'SHORTCUT_TAKEN',
  ]);
  for (let count = 2; count < 200; count += 1) await save(team, `r${count}`);
  expect(reasonsOf(await save(team, 'demais'))).toEqual(['TOO_MANY_SAVED_REPLIES']);
});

it("is not changed by a key of one agent, nor filled with another workspace's contact", async () => {
  const { team, agentId, id } = await startChat({ model: [] });
  const limited = await newKey(team, ['CONVERSATIONS_WRITE'], { agentId });
  const other = await newWorkspace();
  await save(other, 'oi', '{{nome}}');

  const input = { shortcut: 'oi', text: 'Oi' };
  expect(await limited.errorCode(api.CreateSavedReplyDocument, { input })).toBe('FORBIDDEN');
  const { errors } = await other.send(api.SavedRepliesDocument, { conversationId: id });
  expect(errors[0].message).toMatch(/No such conversation/);
});
