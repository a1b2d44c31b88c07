import { expect, it } from 'vitest';
import { newPerson } from '../privacy/history.js';
import { tablesHolding } from '../privacy/search.js';
import { startChat } from '../support/chat.js';
import * as api from '../support/generated/graphql.js';
import { newMember } from '../support/members.js';
import { says } from '../support/model.js';
import { startService } from '../support/service.js';
import { GATEWAYS, startNumber } from '../support/whatsapp/number.js';
import { newKey } from '../support/workspace.js';

const SECRET = 'Cliente deve três meses';

async function write(client, { id }, text = SECRET, idempotencyKey?) {
  return (await client.change(api.AddNoteDocument, { id, input: { text, idempotencyKey } })).note;
}

async function notesOf({ team, id }) {
  const { timeline } = await team.get(api.NotesDocument, { id });
  return timeline.nodes.flatMap(({ note }) => (note ? [[note.author.name, note.text]] : []));
}

it('reaches the team live, takes nothing over, and reaches neither the contact nor a model', async () => {
  const chat = await startChat({ model: () => says('Olá!'), enforce: ['OUTPUT_BREAKS_RULE'] });
  const ana = await newMember(chat.team, 'ATTENDANT');
  const following = {
    conversationId: chat.id,
    after: await chat.team.get(api.EventCursorDocument),
  };
  const [forTeam, forContact] = [chat.team, chat.contact].map((client) =>
    client.subscribe(api.ConversationEventsDocument, following),
  );
  const asContact = () => chat.contact.get(api.ConversationDocument, { id: chat.id });
  const before = await asContact();

  await write(ana, chat);

  expect(await asContact()).toEqual(before);
  expect(await chat.contactSays('Oi')).toEqual(['Olá!']);
  const copilot = await chat.another({ mode: 'COPILOT', aboutConversationId: chat.id });
  await copilot.contactSays('O que sabemos?');
  await chat.team.change(api.SummarizeConversationDocument, { id: chat.id });

  expect(await notesOf(chat)).toEqual([['Ana', SECRET]]);
  const typesIn = (feed) => feed.items.map(({ __typename }) => __typename);
  await expect.poll(() => typesIn(forTeam)).toContain('NoteAdded');
  await expect.poll(() => typesIn(forContact)).toContain('TurnEnded');
  expect(typesIn(forContact)).not.toContain('NoteAdded');
  expect(chat.model.requests).toHaveLength(3);
  expect(JSON.stringify(chat.model)).not.toContain(SECRET);
});

it('sends nothing on WhatsApp', async () => {
  const number = await startNumber(GATEWAYS[0], { model: [says('Olá!'), says('Até logo!')] });
  await number.contactSays('Oi');
  const [conversation] = await number.conversations();

  await write(number.team, conversation);
  await number.contactSays('Tchau');

  expect(number.fake.sent.map(({ text }) => text)).toEqual(['Olá!', 'Até logo!']);
});

it('goes only to an event webhook that names its events', async () => {
  const chat = await startChat({ model: [] });
  const [forAll, forNotes] = [await startService(), await startService()];
  const create = `mutation ($input: EventWebhookCreateInput!) {
    eventWebhookCreate(input: $input) { userErrors { code } } }`;
  await chat.team.change(create, { input: { url: forAll.url } });
  await chat.team.change(create, { input: { url: forNotes.url, eventTypes: ['NoteAdded'] } });

  await write(chat.team, chat);
  await chat.team.change(api.AddTagDocument, { id: chat.id, tag: 'Depois' });

  await expect.poll(() => forAll.requests.map(({ body }) => body.type)).toEqual(['TagAdded']);
  await expect
    .poll(() => forNotes.requests.map(({ body }) => body.data.note.text))
    .toEqual([SECRET]);
});

it("is stored once for each author's key, and a late repeat does not bring it back", async () => {
  const chat = await startChat({ model: [] });
  const ana = await newMember(chat.team, 'ATTENDANT');
  const bia = await newMember(chat.team, 'ATTENDANT', { name: 'Bia' });

  const [first, second] = await Promise.all([1, 2].map(() => write(ana, chat, 'Um', 'chave')));
  await write(bia, chat, 'Dois', 'chave');
  await ana.change(api.DeleteNoteDocument, { id: first.id });
  await write(ana, chat, 'Um', 'chave');

  expect(second).toEqual(first);
  expect(await notesOf(chat)).toEqual([
    ['Ana', null],
    ['Bia', 'Dois'],
  ]);
});

it('is deleted for good by its author or an owner, and by nobody else', async () => {
  const { word } = newPerson();
  const chat = await startChat({ model: [] });
  const { id } = await write(await newMember(chat.team, 'ATTENDANT'), chat, word);
  const manager = await newMember(chat.team, 'MANAGER');
  const owner = await newMember(chat.team, 'OWNER');

  expect(await manager.errorCode(api.DeleteNoteDocument, { id })).toBe('FORBIDDEN');
  await owner.change(api.DeleteNoteDocument, { id });
  await owner.change(api.DeleteNoteDocument, { id });

  expect(await tablesHolding(word)).toEqual([]);
  expect(await chat.events('NoteDeleted')).toHaveLength(1);
  const { nodes } = await owner.get(api.AuditEntriesDocument, { filter: { subject: 'NOTE' } });
  expect(nodes).toMatchObject([{ action: 'DELETED', subjectId: id, actorId: owner.id }]);
});

it('refuses a blank or huge note, and a key that only reads', async () => {
  const { team, id } = await startChat({ model: [] });
  const reasonFor = async (text) =>
    (await team.get(api.AddNoteDocument, { id, input: { text } })).userErrors[0].reason;
  const reader = await newKey(team, ['CONVERSATIONS_READ']);

  expect(await reasonFor(' \n')).toBe('EMPTY');
  expect(await reasonFor('x'.repeat(10_001))).toBe('TEXT_TOO_LONG');
  expect(await reader.errorCode(api.AddNoteDocument, { id, input: { text: 'Oi' } })).toBe(
    'FORBIDDEN',
  );
});
