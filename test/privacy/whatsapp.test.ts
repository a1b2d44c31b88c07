import { describe, expect, it } from 'vitest';
import * as api from '../support/generated/graphql.js';
import { dialogueOf, held, says } from '../support/model.js';
import { sql } from '../support/server.js';
import { evolutionDialect } from '../support/whatsapp/evolution/index.js';
import { DIALECTS, GATEWAYS, startNumber } from '../support/whatsapp/number.js';
import { erase, newPerson } from './history.js';
import { tablesHolding } from './search.js';

const DAY_MS = 86_400_000;

async function eraseLatest(number) {
  const [{ contact }] = await number.conversations();
  return erase(number.team, contact.id);
}

describe.each(DIALECTS)('on $type', (dialect) => {
  it('a repeated webhook and a late receipt bring nothing back, and a new message starts afresh', async () => {
    const { party, name, word, marks } = newPerson();
    const number = await startNumber(dialect, { model: [says(`Olá, ${name}`), says('Olá!')] });
    const webhook = number.payloadOf(word, { party, name });
    await number.post(webhook);
    await number.settled();
    await eraseLatest(number);

    await number.post(webhook);
    await number.post(number.payloads.receipt(number.fake.sent[0], 'READ'));
    await number.takenIn();
    expect(await tablesHolding(...marks)).toEqual([]);

    await number.contactSays('Voltei', { party });
    expect(dialogueOf(number.model.requests[1])).toEqual(['user: Voltei']);
  });
});

describe.each(GATEWAYS)('on $type', (dialect) => {
  it.each([
    ['that was answered', null],
    ['whose answer never came', () => 'hang up'],
  ])('the late echo of a send %s brings nothing back', async (_name, afterSend) => {
    const { party, word, marks } = newPerson();
    const number = await startNumber(dialect, { model: [says(word)] });
    number.fake.afterSend = afterSend;
    await number.contactSays('Oi', { party });
    await eraseLatest(number);

    await number.post(number.payloads.echo(number.fake.sent[0]));
    await number.phoneSays('Para outra pessoa');
    await number.takenIn();

    expect(await tablesHolding(...marks)).toEqual([]);
    expect(await number.transcript()).toEqual(['TEAM: Para outra pessoa']);
  });
});

describe('an erasure', () => {
  it("empties the contact's webhooks that still wait, and leaves another's", async () => {
    const [person, other] = [newPerson(), newPerson()];
    const number = await startNumber(evolutionDialect, { model: () => says('Olá!') });
    const sending = held(null);
    number.fake.afterSend = sending;
    await number.contactWrites('Oi', { party: person.party });
    await sending.reached;
    // Each waits, since it may be the echo of the send that is under way.
    await number.phoneSays(person.word, person.party);
    await number.phoneSays(other.word, { opaqueId: evolutionDialect.opaqueId });
    expect(await tablesHolding(person.word)).toEqual(['channel_inbox_item']);

    await eraseLatest(number);
    expect(await tablesHolding(...person.marks)).toEqual([]);
    sending.release();
    await number.settled();

    expect(await tablesHolding(...person.marks)).toEqual([]);
    expect(await number.transcript()).toEqual([`TEAM: ${other.word}`]);
  });

  it('stops a reply that waits for the provider', async () => {
    const number = await startNumber(evolutionDialect, { model: [says('Na fila.'), says('Olá!')] });
    number.fake.outage = { status: 503, body: 'Service Unavailable' };
    await number.contactWrites('Oi');
    await expect.poll(async () => (await number.messages())[1]?.deliveryError).toBeTruthy();

    await eraseLatest(number);
    number.fake.outage = null;
    await number.contactSays('Voltei');

    expect(number.texts).toEqual(['Olá!']);
  });

  it('takes both halves of a merged contact, by either id', async () => {
    const { party, word, marks } = newPerson();
    const hidden = { opaqueId: evolutionDialect.opaqueId };
    const number = await startNumber(evolutionDialect, { model: () => says('Certo.') });
    await number.contactSays(word, { party });
    await number.contactSays(word, { party: hidden });
    const [formerId, id] = (await number.conversations()).map(({ contact }) => contact.id);
    await number.contactSays('Sou eu', { party: { ...hidden, ...party } });

    expect(await erase(number.team, formerId)).toBe(id);

    expect(await tablesHolding(...marks, formerId)).toEqual([]);
    expect((await number.team.get(api.ContactsDocument)).nodes).toEqual([]);
  });

  it("keeps out a message so old that its key is forgotten, but not a known contact's", async () => {
    const [person, other] = [newPerson(), newPerson()];
    const number = await startNumber(evolutionDialect, { model: () => says('Olá!') });
    const at = Date.now() - 40 * DAY_MS;
    const webhook = number.payloadOf(person.word, { party: person.party, at });
    await number.contactSays('Oi', { party: other.party });
    await number.post(webhook);
    await number.settled();
    const { nodes } = await number.team.get(api.ContactsDocument, { search: person.party.phone });
    await erase(number.team, nodes[0].id);
    await sql('delete from channel_inbox_item where channel_id = ?', [number.channel.id]);

    await number.post(webhook);
    await number.contactSays(other.word, { party: other.party, at });

    expect(await tablesHolding(...person.marks)).toEqual([]);
    expect(await number.transcript()).toContain(`CONTACT: ${other.word}`);
  });
});
