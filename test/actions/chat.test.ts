import { describe, expect, it } from 'vitest';
import { callIn, startActingChat } from '../support/actions.js';
import { HOLDING_MESSAGE, startChat } from '../support/chat.js';
import { ConversationDocument, UsageDocument } from '../support/generated/graphql.js';
import { calls, dialogueOf, held, says, toolResultsOf } from '../support/model.js';
import { builtIn } from '../support/service.js';

const changeStatus = (fields?) => builtIn('CHAT_INTEGRATION', 'CHANGE_STATUS', fields);
const summarize = builtIn('CHAT_INTEGRATION', 'SUMMARIZE');
const WITHHELD = says('Ligue para (11) 98765-4321.');

describe('CHANGE_STATUS', () => {
  it("passes to the team with the agent's own words, even when it is set to be silent", async () => {
    const parameters = { properties: { motivo: { type: 'string' } } };
    const chat = await startChat({
      triggers: [changeStatus({ parameters, interpretResponse: false })],
      model: [calls('change_status', { motivo: 'Quer trocar.' }), says('Já chamo alguém.')],
    });

    expect(await chat.contactSays('Quero uma pessoa')).toEqual(['Já chamo alguém.']);
    expect(await chat.state()).toMatchObject({
      status: 'WAITING_TEAM',
      tags: ['Atendimento Humano'],
      handoff: { reason: 'AGENT_REQUEST', detail: 'Quer trocar.' },
    });
  });

  it.each([
    ['the model', undefined, { status: 'RESOLVED' }],
    ['the config', { status: 'resolved' }, { status: 'WAITING_TEAM' }],
  ])('resolves when %s says so', async (_name, config, args) => {
    const chat = await startActingChat({ triggers: [changeStatus({ config })] });

    await callIn(chat, 'change_status', args);
    expect((await chat.state()).status).toBe('RESOLVED');
    expect(await chat.delivered()).toEqual(['Pronto.']);
  });

  it('passes to the team when one draft asks for both', async () => {
    const chat = await startChat({
      triggers: [changeStatus()],
      model: [calls('change_status'), calls('change_status', { status: 'RESOLVED' }), says('Ok.')],
    });

    await chat.contactSays('Quero uma pessoa');
    expect((await chat.state()).status).toBe('WAITING_TEAM');
  });

  it('vanishes with a withheld draft, from the rerun and from history', async () => {
    const chat = await startChat({
      enforce: ['OUTPUT_PHONE'],
      triggers: [changeStatus()],
      model: [calls('change_status'), WITHHELD, says('Eu mesmo ajudo.'), says('De nada.')],
    });

    await chat.contactSays('Ajuda');
    await chat.contactSays('Obrigado');

    expect((await chat.state()).status).toBe('AGENT');
    expect(await chat.runs()).toMatchObject([{ status: 'DISCARDED' }]);
    expect(chat.model.requests.slice(2).flatMap(toolResultsOf)).toEqual([]);
  });

  it('can be called again by the rerun', async () => {
    const chat = await startChat({
      enforce: ['OUTPUT_PHONE'],
      triggers: [changeStatus()],
      model: [calls('change_status'), WITHHELD, calls('change_status'), says('Já chamo alguém.')],
    });

    expect(await chat.contactSays('Ajuda')).toEqual(['Já chamo alguém.']);
    expect((await chat.state()).status).toBe('WAITING_TEAM');
    expect(await chat.runs()).toMatchObject([{ status: 'DISCARDED' }, { status: 'SUCCEEDED' }]);
  });

  it('does not resolve when its draft ends in a handoff', async () => {
    const chat = await startChat({
      enforce: ['OUTPUT_PHONE'],
      triggers: [changeStatus({ config: { status: 'RESOLVED' } })],
      model: [WITHHELD, calls('change_status'), WITHHELD],
    });

    expect(await chat.contactSays('Tchau')).toEqual([HOLDING_MESSAGE]);
    expect((await chat.state()).status).toBe('WAITING_TEAM');
  });

  it('does not resolve over a message that came in the meantime', async () => {
    const goodbye = held(says('Até logo!'));
    const chat = await startChat({
      triggers: [changeStatus({ config: { status: 'RESOLVED' } })],
      model: [calls('change_status'), goodbye, says('Pois não?')],
    });

    await chat.send('Tchau');
    await goodbye.reached;
    await chat.send('Ah, mais uma coisa');
    goodbye.release();

    await expect.poll(() => chat.delivered()).toEqual(['Até logo!', 'Pois não?']);
  });
});

describe('SUMMARIZE', () => {
  it("stores the model's summary for the team alone", async () => {
    const chat = await startActingChat({ triggers: [summarize] });

    await callIn(chat, 'summarize', { summary: 'Quer trocar a cafeteira.' });

    expect((await chat.state()).summary).toBe('Quer trocar a cafeteira.');
    expect(await chat.events('SummaryWritten')).toHaveLength(1);
    expect((await chat.contact.get(ConversationDocument, { id: chat.id })).summary).toBeNull();
  });

  it('writes one itself when it is given none, without blocked messages', async () => {
    const chat = await startChat({
      guardrails: [{ kind: 'INPUT_OFFENSIVE', action: 'BLOCK' }],
      triggers: [summarize],
      model: [calls('summarize'), says('Pedido atrasado.'), says('Anotado.')],
    });

    await chat.contactSays('Vai se foder');
    await chat.contactSays('Meu pedido atrasou');

    expect(dialogueOf(chat.model.requests[1])).toEqual([
      'user: [{"author":"CONTACT","text":"Meu pedido atrasou"}]',
    ]);
    expect((await chat.state()).summary).toBe('Pedido atrasado.');
    const { usage } = await chat.team.data(UsageDocument);
    expect(usage.byPurpose).toContainEqual({ purpose: 'SUMMARY', calls: 1 });
  });

  it('from a copilot goes to the conversation that it is about', async () => {
    const live = await startActingChat({ triggers: [summarize] });
    const copilot = await live.another({ mode: 'COPILOT', aboutConversationId: live.id });

    await callIn(copilot, 'summarize', { summary: 'Resumo.' });
    expect((await live.state()).summary).toBe('Resumo.');
  });
});
