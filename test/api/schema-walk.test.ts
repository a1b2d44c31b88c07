import { getNamedType, isLeafType, isUnionType } from 'graphql';
import { expect, it } from 'vitest';
import { Client } from '../support/client.js';
import { CONFIDENTIAL, furnishWorkspace } from '../support/furnished.js';
import * as api from '../support/generated/graphql.js';
import { rootFieldsOf } from '../support/root-fields.js';
import { sharedServer, sql } from '../support/server.js';
import { webhook } from '../support/service.js';
import { newWorkspace } from '../support/workspace.js';

/** Each takes a secret of its own as an argument, or serves a webchat that is switched on. */
const OPEN_TO_ANYONE = [
  'invitationAccept',
  'invitationPreview',
  'passwordReset',
  'signIn',
  'webchatInfo',
  'webchatStart',
];
const OPEN_TO_A_CONTACT = [
  ...OPEN_TO_ANYONE,
  'conversation',
  'currentConversation',
  'eventCursor',
  'messageSend',
];
const A_CONTACT_SUBSCRIBES = ['conversationEvents', 'replyChunks'];

/** What a field's `id` names, where the field's own name does not begin with it. */
const SUBJECTS = {
  agentVersion: 'agentVersion',
  contactTokenReplace: 'conversation',
  grantsResume: 'apiKey',
  passwordResetCreate: 'member',
  versionId: 'agentVersion',
  webhookId: 'eventWebhook',
};
const ABOUT_EXTERNAL_AGENTS = /^(external|forwarding)|Request$/;

/** Arguments that are valid and name the furnished workspace's things, so that only access refuses them. */
function valuesFor(field, { ids, url }) {
  const trigger = webhook('novo', { url });
  const byName = {
    url,
    phone: '(11) 95555-0123',
    email: 'outro@loja.example',
    definition: { name: 'Novo', messages: ['Oi'], expect: [{ type: 'NO_HANDOFF' }] },
    hashes: 'a'.repeat(64),
    prices: { id: ids.document },
    document: { triggers: [trigger] },
  };
  const byType = {
    TriggerCreateInput: trigger,
    GuardrailKind: 'OUTPUT_UNGROUNDED',
    GuardrailAction: 'LOG',
    DocumentImportInput: { id: ids.document, title: 'Novo', format: 'TEXT', text: 'Oi' },
    BacktestInput: { guardrails: [{ kind: 'OUTPUT_PHONE', action: 'LOG' }] },
  };

  return (name, type) => {
    if (type !== 'ID') return byName[name] ?? byType[type];
    if (name === 'agentId' && ABOUT_EXTERNAL_AGENTS.test(field)) return ids.externalAgent;
    const clue = /^ids?$/.test(name) ? field : name;
    const subject = SUBJECTS[clue] ?? Object.keys(ids).find((thing) => clue.startsWith(thing));
    expect(subject, `an id for ${field}(${name})`).toBeDefined();
    return ids[subject];
  };
}

/** A subscription that is let in stays silent, and fails the test once the wait runs out. */
async function call(client, { operation, name }, payload) {
  if (operation !== 'subscription') return client.post(payload);
  const feed = client.open(payload);
  await expect.poll(() => feed.errors, { message: `${name} is refused` }).not.toEqual([]);
  return { errors: feed.errors };
}

async function walk(client, workspace, meantOpen = []) {
  const answers = [];
  for (const field of rootFieldsOf((await sharedServer()).schema)) {
    if (field.operation === 'subscription' && meantOpen.includes(field.name)) continue;
    const payload = field.callWith(valuesFor(field.name, workspace));
    answers.push({ ...field, payload, ...(await call(client, field, payload)) });
  }
  return answers;
}

function notRefused(answers, code) {
  const open = answers.filter(
    ({ data, errors }) => errors?.[0].extensions.code !== code || Object.values(data ?? {})[0],
  );
  return open.map(({ name }) => name).sort();
}

/** Every row of the workspace's own tables, but those that workers go on changing. */
async function rowsOf({ team }) {
  const { id } = await team.get('{ workspace { id } }');
  const tables = await sql(`select table_name from information_schema.columns
    where column_name = 'workspace_id' and table_name not like 'event\\_%' order by 1`);
  const rows = tables.map(({ table_name }) =>
    sql(`select t::text from "${table_name}" t where workspace_id = ? order by 1`, [id]),
  );
  return Promise.all(rows);
}

it('a caller with no credential can use only what is meant for anyone', async () => {
  const workspace = await furnishWorkspace();

  const answers = await walk(new Client(workspace.team.url), workspace);

  expect(notRefused(answers, 'UNAUTHENTICATED')).toEqual(OPEN_TO_ANYONE);
  expect(JSON.stringify(answers.map(({ data }) => data))).not.toContain(CONFIDENTIAL);
});

it('a contact can use only what is meant for a contact', async () => {
  const workspace = await furnishWorkspace();

  const answers = await walk(workspace.chat.contact, workspace, A_CONTACT_SUBSCRIBES);

  expect(notRefused(answers, 'FORBIDDEN')).toEqual(OPEN_TO_A_CONTACT.sort());
  expect(JSON.stringify(answers.map(({ data }) => data))).not.toContain(CONFIDENTIAL);
});

function foundNothing({ data, errors }) {
  if (errors) return /No such/.test(errors[0].message);
  const [value] = Object.values(data);
  if (data.conversationCounts) return !Object.values(value).some((count) => count > 0);
  if (data.report) return value.totals.visits === 0;
  if (value?.userErrors) return value.userErrors[0]?.code === 'NOT_FOUND';
  return value === null || value === 0 || (value.nodes ?? value).length === 0;
}

it("another workspace's key finds nothing, by any root field, and changes nothing", async () => {
  const workspace = await furnishWorkspace();
  const theirs = Object.values(workspace.ids);
  const mentionsTheirs = (value) =>
    [...theirs, CONFIDENTIAL].some((mark) => JSON.stringify(value ?? null).includes(mark));
  const before = await rowsOf(workspace);

  const answers = await walk(await newWorkspace(), workspace);

  const aimed = answers.filter(
    ({ name, payload }) => mentionsTheirs(payload) && !OPEN_TO_ANYONE.includes(name),
  );
  const outcome = ({ name, data, errors }) => ({ name, data, errors });
  expect(aimed.filter((answer) => !foundNothing(answer)).map(outcome)).toEqual([]);
  expect(answers.filter(({ data }) => mentionsTheirs(data)).map(outcome)).toEqual([]);
  expect(await rowsOf(workspace)).toEqual(before);

  // The same questions do find something for the workspace's own key.
  for (const { name, payload } of aimed.filter(({ operation }) => operation === 'query')) {
    if (
      ['approvedTemplates', 'contactLookalikes', 'memberGrants', 'persistedOperations'].includes(
        name,
      )
    )
      continue;
    expect(foundNothing(await workspace.team.post(payload)), name).toBe(false);
  }
});

/** Asks for each field in turn, below `path`, and notes those that give the caller anything. */
async function readableFields(client, path, type, found = new Set()) {
  const fields = isUnionType(type) ? [] : Object.values(type.getFields());
  for (const field of fields) {
    const name = `${type.name}.${field.name}`;
    if (found.has(name)) continue;
    const inner = getNamedType(field.type);
    const asked = isLeafType(inner) ? field.name : `${field.name} { __typename }`;
    const { data } = await client.send(
      `{ ${path.reduceRight((inside, step) => `${step} { ${inside} }`, `value: ${asked}`)} }`,
    );
    if (!/"value":(?!null)/.test(JSON.stringify(data ?? null))) continue;
    found.add(name);
    if (!isLeafType(inner)) await readableFields(client, [...path, field.name], inner, found);
  }
  return found;
}

it("no path from a contact's conversation leads to what is the team's", async () => {
  const { team, chat } = await furnishWorkspace();
  const type = (await sharedServer()).schema.getType('Conversation');
  const path = [`conversation(id: "${chat.id}")`];

  const forContact = [...(await readableFields(chat.contact, path, type))];
  const forTeam = [...(await readableFields(team, path, type))];

  expect(forContact.filter((name) => !/^(PageInfo|MessageConnection)\./.test(name)).sort()).toEqual(
    [
      'Conversation.agentName',
      'Conversation.createdAt',
      'Conversation.id',
      'Conversation.lastActivityAt',
      'Conversation.lastMessage',
      'Conversation.messages',
      'Conversation.mode',
      'Conversation.status',
      'Conversation.statusSince',
      'Message.author',
      'Message.createdAt',
      'Message.draftId',
      'Message.id',
      'Message.isRating',
      'Message.reactions',
      'Message.text',
    ],
  );
  expect(forTeam).toEqual(
    expect.arrayContaining([
      'Agent.instructions',
      'Conversation.tags',
      'Conversation.timeline',
      'Screening.findings',
    ]),
  );
});

it("a contact's subscription carries only messages, statuses and the ends of turns", async () => {
  const { chat, cursor } = await furnishWorkspace();

  const feed = chat.contact.subscribe(api.ConversationEventsDocument, {
    conversationId: chat.id,
    after: cursor,
  });

  await expect.poll(() => feed.items.map(({ message }) => message?.text)).toContain('Olá');
  expect(new Set(feed.items.map(({ __typename }) => __typename))).toEqual(
    new Set(['MessageAdded', 'StatusChanged', 'TurnEnded']),
  );
  expect(JSON.stringify(feed.items)).not.toContain(CONFIDENTIAL);
});
