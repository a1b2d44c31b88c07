import { expect, it } from 'vitest';
import { callIn, startActingChat } from '../support/actions.js';
import * as api from '../support/generated/graphql.js';
import { builtIn } from '../support/service.js';
import { contactOf, heardBy, replayLastRun } from '../support/shop.js';

const KNOWN = { name: 'Cliente Exemplo', phone: '11 98765-4321', email: 'cliente@example.com' };

function startCrm(fields = {}, contact = KNOWN) {
  const triggers = [builtIn('CRM', 'UPSERT_CONTACT', fields)];
  return startActingChat({ triggers, conversation: { contact } });
}

const upsert = (chat, args) => callIn(chat, 'upsert_contact', args);

it('saves Portuguese parameters in the background, and the others as attributes', async () => {
  const names = ['nome', 'email', 'empresa', 'curso'];
  const properties = Object.fromEntries(names.map((name) => [name, { type: 'string' }]));
  const chat = await startCrm({ parameters: { properties }, interpretResponse: false });

  await upsert(chat, { nome: 'Aluno Exemplo', email: ' ', empresa: 'Exemplo SA', curso: 'libras' });

  await expect
    .poll(() => contactOf(chat))
    .toMatchObject({
      ...KNOWN,
      name: 'Aluno Exemplo',
      company: 'Exemplo SA',
      attributes: [{ name: 'curso', value: 'libras' }],
    });
});

it('keeps the good values beside a bad one, and tells the team alone', async () => {
  const chat = await startCrm();
  const after = await chat.team.get(api.EventCursorDocument);
  const refused = ['email: This is not an e-mail address.', 'phone: This is not a phone number.'];

  const told = await upsert(chat, { company: 'Exemplo SA', email: 'x@', phone: '--------' });

  expect(told).toEqual({ saved: ['company'], notSaved: refused });
  expect(await contactOf(chat)).toMatchObject({ ...KNOWN, company: 'Exemplo SA' });
  const event = { __typename: 'ContactUpdated', changed: ['company'], refused };
  expect(await heardBy(chat.team, chat, after, 1)).toContainEqual(event);
  expect(await heardBy(chat.contact, chat, after, 1)).not.toContainEqual(event);
  expect(await upsert(chat, { email: 'x@' })).toMatch(/failed.*not an e-mail/);
});

it('takes values of any type as text, and bounds the attributes', async () => {
  const chat = await startCrm({ parameters: { properties: {} } });
  const many = Object.fromEntries(Array.from({ length: 49 }, (_, index) => [`a${index}`, index]));

  const args = { telefone: 2133334444, longo: 'x'.repeat(501), constructor: [true], ...many };
  expect((await upsert(chat, { ...args, sobra: 'x' })).notSaved).toEqual([
    'longo: The value must have at most 500 characters.',
    'sobra: A contact has at most 50 attributes.',
  ]);
  await upsert(chat, { a0: 'novo', a1: '' });

  const { phone, attributes } = await contactOf(chat);
  expect(phone).toBe('2133334444');
  expect(attributes.slice(0, 3).map(({ value }) => value)).toEqual(['[true]', 'novo', '1']);
});

it('never reaches another contact, whatever the model claims', async () => {
  const owner = await startCrm({}, { ...KNOWN, externalId: 'c-1' });
  const before = await contactOf(owner);
  const claimant = await owner.another();

  await upsert(claimant, { ...KNOWN, name: 'Outro', externalId: 'c-1', id: before.id });

  expect(await contactOf(owner)).toEqual(before);
  expect((await contactOf(claimant)).name).toBe('Outro');
  expect(await upsert(await owner.another({ mode: 'COPILOT' }), KNOWN)).toContain('no contact');
});

it("does not undo the team's edit when it is replayed", async () => {
  const chat = await startCrm();
  await upsert(chat, { name: 'Primeiro' });
  const { id } = await contactOf(chat);
  await chat.team.change(api.UpdateContactDocument, { id, input: { name: 'Corrigido' } });

  expect((await replayLastRun(chat)).status).toBe('SUCCEEDED');
  expect((await contactOf(chat)).name).toBe('Corrigido');
  expect(await chat.events('ContactUpdated')).toHaveLength(1);
});
