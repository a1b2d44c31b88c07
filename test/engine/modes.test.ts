import { describe, expect, it } from 'vitest';
import { startChat } from '../support/chat.js';
import * as api from '../support/generated/graphql.js';
import { calls, dialogueOf, errs, says, toolResultsOf, toolsOf } from '../support/model.js';
import { bookingTrigger, lookupTrigger, startService } from '../support/service.js';
import { newKey } from '../support/workspace.js';

describe('a TEST conversation', () => {
  it('runs reads, simulates writes and marks them so', async () => {
    const service = await startService();
    const chat = await startChat({
      conversation: { mode: 'TEST' },
      triggers: [lookupTrigger(service), bookingTrigger(service)],
      model: [calls('consultar'), calls('agendar', { hora: '14h' }), says('Agendado.')],
    });

    await chat.contactSays('Marque');
    expect(service.requests.map(({ url }) => url)).toEqual(['/consultar']);
    expect(await chat.runs()).toMatchObject([{ status: 'SUCCEEDED' }, { status: 'SIMULATED' }]);
  });

  it('really writes with liveActions', async () => {
    const service = await startService();
    const chat = await startChat({
      conversation: { mode: 'TEST', liveActions: true },
      triggers: [bookingTrigger(service)],
      model: [calls('agendar', { hora: '14h' }), says('Agendado.')],
    });

    await chat.contactSays('Marque');
    expect(service.requests).toHaveLength(1);
  });

  it('has the same guardrails, and stays out of the inbox and the statistics', async () => {
    const chat = await startChat({
      conversation: { mode: 'TEST' },
      enforce: ['OUTPUT_PHONE'],
      model: () => says('Ligue para (11) 98765-4321.'),
    });

    await chat.contactSays('Qual o celular?');
    expect(await chat.outcomes()).toEqual(['RERUN', 'HANDED_OFF']);
    expect((await chat.team.get(api.ConversationsDocument)).nodes).toEqual([]);
    expect((await chat.team.get(api.ReviewsDocument)).nodes).toEqual([]);
    expect(await chat.team.get(api.StatsDocument)).toMatchObject({ reviewed: 0, byKind: [] });
  });
});

describe('a COPILOT conversation', () => {
  it('is the only place where a copilot-only trigger is offered or runs', async () => {
    const service = await startService();
    const live = await startChat({
      triggers: [lookupTrigger(service, { copilotOnly: true })],
      model: [calls('consultar'), says('Não consigo.'), calls('consultar'), says('Aqui está.')],
    });

    await live.contactSays('Consulte');
    expect(toolsOf(live.model.requests[0])).toEqual([]);
    expect(toolResultsOf(live.model.requests[1])[0]).toContain('Unknown trigger');
    expect(service.requests).toEqual([]);

    await (await live.another({ mode: 'COPILOT' })).contactSays('Consulte');
    expect(toolsOf(live.model.requests[2])).toEqual(['consultar']);
    expect(service.requests).toHaveLength(1);
  });

  it('reads the conversation that it is about, has no guardrails, and leaves it untouched', async () => {
    const answer = 'Ligue para (11) 98765-4321.';
    const live = await startChat({
      enforce: ['OUTPUT_PHONE'],
      model: [says('Vou ver.'), says(answer)],
    });
    await live.contactSays('Meu pedido atrasou');
    const copilot = await live.another({ mode: 'COPILOT', aboutConversationId: live.id });

    expect(await copilot.contactSays('O que faço?')).toEqual([answer]);
    expect(dialogueOf(live.model.requests[1])[0]).toContain('Meu pedido atrasou');
    expect(await live.delivered()).toEqual(['Vou ver.']);
  });

  it('gives the cause instead of a handoff when the model fails', async () => {
    const chat = await startChat({ conversation: { mode: 'COPILOT' }, model: [errs(401)] });

    expect(await chat.contactSays('Oi')).toEqual([expect.stringContaining('chave de API')]);
    expect(await chat.state()).toMatchObject({ status: 'AGENT', tags: [] });
  });

  it('is private to whoever started it', async () => {
    const chat = await startChat({ conversation: { mode: 'COPILOT' } });
    const colleague = await newKey(chat.team, ['CONVERSATIONS_READ']);
    const filter = { mode: 'COPILOT' };

    expect(await colleague.get(api.ConversationDocument, { id: chat.id })).toBeNull();
    expect((await colleague.get(api.ConversationsDocument, { filter })).nodes).toEqual([]);
    expect((await chat.team.get(api.ConversationsDocument, { filter })).nodes).toHaveLength(1);
  });
});
