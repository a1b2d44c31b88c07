import { parse } from 'csv-parse/sync';
import { beforeAll, describe, expect, it } from 'vitest';
import { Chat, startChat } from '../support/chat.js';
import * as api from '../support/generated/graphql.js';
import { sql } from '../support/server.js';
import { contactOf } from '../support/shop.js';
import { newAgent, newKey, newWorkspace } from '../support/workspace.js';

const startWith = (contact, team?) => startChat({ team, conversation: { contact } });

async function namesFor(team, search?) {
  return (await team.get(api.ContactsDocument, { search })).nodes.map(({ name }) => name);
}

async function exportedRows(team) {
  const { csv } = await team.get(api.ExportContactsDocument);
  expect(csv).toMatch(/^\uFEFF"Nome";/);
  return parse(csv, { bom: true, delimiter: ';', columns: true });
}

async function edit(chat, input) {
  const { id } = await contactOf(chat);
  return (await chat.team.change(api.UpdateContactDocument, { id, input })).contact;
}

describe('search', () => {
  const [MOTHER, STUDENT] = ['Mãe do Aluno Exemplo', 'ÚLTIMO Aluno'];
  let team;

  beforeAll(async () => {
    team = await newWorkspace();
    const contact = { name: MOTHER, phone: '(11) 98765-4321', company: 'Pão Bom' };
    const chat = await Chat.start(team, await newAgent(team), null, { contact });
    await chat.another({ contact: { name: STUDENT, phone: '552188887777', email: 'A@ex.com' } });
  });

  it.each([
    ['exemplo mae', [MOTHER]],
    ['último', [STUDENT]],
    ['aluno', [STUDENT, MOTHER]],
    ['pao', [MOTHER]],
    ['a@EX.com', [STUDENT]],
    ['+55 11 9 8765 4321', [MOTHER]],
    ['011987654321', [MOTHER]],
    ['551187654321', [MOTHER]],
    ['(21) 98888-7777', [STUDENT]],
    ['4321', [MOTHER]],
    ['(31) 98765-4321', []],
    ["%_'?\\", []],
  ])('for "%s" finds %j', async (search, names) => {
    expect(await namesFor(team, search)).toEqual(names);
  });

  it('pages', async () => {
    const { pageInfo } = await team.get(api.ContactsDocument, { first: 1 });
    const next = await team.get(api.ContactsDocument, { after: pageInfo.endCursor });
    expect(next).toMatchObject({ nodes: [{ name: MOTHER }], pageInfo: { hasNextPage: false } });
  });
});

describe('contactUpdate', () => {
  it('changes what it is given, and null erases', async () => {
    const chat = await startWith({ name: 'Cliente Exemplo', email: 'c@example.com' });
    const [plan, city] = [
      { name: 'plano', value: 'ouro' },
      { name: 'cidade', value: 'Recife' },
    ];

    await edit(chat, { company: 'Exemplo SA', attributes: [plan, city] });
    await edit(chat, { email: null, attributes: [{ name: 'plano', value: null }] });

    expect(await contactOf(chat)).toMatchObject({
      name: 'Cliente Exemplo',
      email: null,
      company: 'Exemplo SA',
      attributes: [city],
    });
    expect((await edit(chat, { attributes: null })).attributes).toEqual([]);
  });

  it('stores nothing when a value is bad', async () => {
    const chat = await startWith({ name: 'Cliente Exemplo' });
    const before = await contactOf(chat);
    const refuse = (input) =>
      chat.team.problems(api.UpdateContactDocument, {
        id: before.id,
        input: { name: 'X', ...input },
      });
    const attributes = Array.from({ length: 51 }, (_, index) => ({ name: `${index}`, value: 'x' }));

    expect(await refuse({ email: 'x', attributes: [{ name: ' ' }] })).toEqual([
      'INVALID input.email',
      'INVALID input.attributes.0.name',
    ]);
    expect(await refuse({ attributes })).toEqual(['LIMIT_EXCEEDED input.attributes']);
    expect(await contactOf(chat)).toEqual(before);
  });
});

describe('reach', () => {
  it('leaves the contacts of tests out, even once their conversation is gone', async () => {
    const chat = await startWith({ name: 'Real' });
    const test = await chat.another({ mode: 'TEST', contact: { name: 'Teste' } });
    expect(await exportedRows(chat.team)).toMatchObject([{ Nome: 'Real' }]);

    for (const { id } of [chat, test])
      await chat.team.change(api.DeleteConversationDocument, { id });
    expect(await namesFor(chat.team)).toEqual(['Real']);
  });

  it("stops at the workspace, the key's agent and its permissions", async () => {
    const chat = await startWith({ name: 'Primeiro', externalId: 'c-1' });
    const { team } = chat;
    const { agentId } = await startWith({ name: 'Segundo' }, team);
    const limited = await newKey(team, ['CONVERSATIONS_READ', 'CONVERSATIONS_WRITE'], { agentId });
    const change = { id: (await contactOf(chat)).id, input: { name: 'X' } };

    for (const [client, names] of [
      [limited, ['Segundo']],
      [await newWorkspace(), []],
    ]) {
      expect(await namesFor(client)).toEqual(names);
      expect((await exportedRows(client)).map((row) => row.Nome)).toEqual(names);
      expect(await client.get(api.ContactDocument, change)).toBeNull();
      expect(await client.problems(api.UpdateContactDocument, change)).toEqual(['NOT_FOUND id']);
    }
    const reader = await newKey(team, ['CONVERSATIONS_READ']);
    expect(await reader.errorCode(api.UpdateContactDocument, change)).toBe('FORBIDDEN');
    for (const document of [
      api.ContactDocument,
      api.ContactsDocument,
      api.ExportContactsDocument,
    ]) {
      expect(await chat.contact.errorCode(document, change)).toBe('FORBIDDEN');
    }
  });
});

describe('contactsExport', () => {
  it('keeps every cell and heading as text', async () => {
    const marked = [
      '=1+1',
      '+A1',
      '-A1',
      '@SOMA(A1)',
      '＝A1',
      '007',
      '1E5',
      '1/2',
      'mar/25',
      'R$ 5',
      'FALSO',
      '789123456789',
    ];
    const plain = ['Rua 7; "fundos"\nCasa', '3M', 'Maio', '42', '01310-100', '12/03/1990'];
    const chat = await startWith({ name: ' \t=A1', phone: '011987654321', externalId: '0042' });
    await edit(chat, { attributes: [...marked, ...plain].map((name) => ({ name, value: name })) });

    const cells = [...marked.map((cell) => `'${cell}`), ...plain];
    expect(await exportedRows(chat.team)).toMatchObject([
      {
        Nome: "' \t=A1",
        Telefone: '55 11 98765-4321',
        'Id externo': "'0042",
        ...Object.fromEntries(cells.map((cell) => [cell, cell])),
      },
    ]);
  });

  it.each([
    ['(11) 98765-4321', '55 11 98765-4321'],
    ['+5511987654321', '55 11 98765-4321'],
    ['551187654321', '55 11 98765-4321'],
    ['11 3000-0001', '55 11 3000-0001'],
    ['+1 (415) 555-0123', '1 415555-0123'],
    ['+351912345678', '351 91234-5678'],
    ['98765 4321', '98765-4321'],
  ])('writes %s as %s, and a date, with no apostrophe', async (phone, written) => {
    const chat = await startWith({ name: '+55 21 98888-7777', phone });
    await edit(chat, { attributes: [{ name: 'celular_da_mae', value: '5531988880002' }] });

    expect(await exportedRows(chat.team)).toMatchObject([
      {
        Nome: '55 21 98888-7777',
        Telefone: written,
        'Criado em': expect.stringMatching(/^\d{4}-\d\d-\d\d \d\d:\d\d$/),
        celular_da_mae: '55 31 98888-0002',
      },
    ]);
  });

  it('splits a long list into files, and gathers rare attributes in one column', async () => {
    const chat = await startWith({ name: 'Cliente Exemplo' });
    await sql(
      `insert into contact (id, workspace_id, external_id, attributes, created_at)
       select gen_random_uuid(), workspace_id, 'c' || n,
         jsonb_build_array(jsonb_build_object('name', 'k' || n % 101, 'value', 'v')), now()
       from conversation, generate_series(1, 10000) as n where id = ?`,
      [chat.id],
    );

    const first = await chat.team.get(api.ExportContactsDocument);
    const second = await chat.team.get(api.ExportContactsDocument, { after: first.nextCursor });
    expect([first.count, second.count, second.nextCursor]).toEqual([10_000, 1, null]);
    expect(first.csv).toMatch(/;"Outros atributos"\r\n[^]*;"k\d+: v"\r\n/);
  });
});
