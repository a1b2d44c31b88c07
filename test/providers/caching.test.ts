import { describe, expect, it } from 'vitest';
import { startChat } from '../support/chat.js';
import { UpdateAgentDocument } from '../support/generated/graphql.js';
import { calls, clockOf, dialogueOf, says } from '../support/model.js';
import { lookupTrigger, startService } from '../support/service.js';
import { chatOn, WAYS } from './support.js';

const isClock = (request) => (message) => message.content === clockOf(request);
const beforeClock = (request) =>
  request.messages.slice(0, request.messages.findIndex(isClock(request)));

describe("a prompt's prefix", () => {
  it('stays the same from turn to turn, while the clock moves', async () => {
    const service = await startService({ body: 'Há vagas.' });
    const chat = await startChat({
      triggers: [lookupTrigger(service)],
      model: [says('Olá!'), calls('consultar'), says('Há vagas.'), says('Sim.'), says('Até.')],
    });

    // A zone moves the agent's clock alone, and leaves that of the shared server as it is.
    const turns = {
      UTC: 'Oi',
      'Asia/Tokyo': 'Tem vaga?',
      'Asia/Dubai': 'Mesmo?',
      'America/Manaus': 'Tchau',
    };
    for (const [timeZone, text] of Object.entries(turns)) {
      await chat.team.change(UpdateAgentDocument, { id: chat.agentId, input: { timeZone } });
      await chat.contactSays(text);
    }

    const { requests } = chat.model;
    expect(new Set(requests.map(clockOf)).size).toBe(4);
    for (const [index, request] of requests.slice(1).entries()) {
      const prefix = beforeClock(requests[index]);
      expect(request.messages.slice(0, prefix.length)).toEqual(prefix);
      expect(request.tools).toEqual(requests[0].tools);
    }
    expect(requests[2].messages.slice(0, -2)).toEqual(requests[1].messages);
    expect(beforeClock(requests[4])).toHaveLength(9);
  });

  it('mostly stays the same once the history outgrows its budget', async () => {
    const chat = await startChat({ agent: { historyTokens: 240 }, model: () => says('Certo.') });

    for (let turn = 10; turn < 39; turn++) await chat.contactSays(`Item ${turn}`);

    const starts = chat.model.requests
      .slice(-6)
      .map((request) => dialogueOf(request).find((line) => line.startsWith('user')));
    expect(starts).not.toContain('user: Item 10');
    expect(new Set(starts).size).toBeLessThanOrEqual(3);
  });
});

describe.each(WAYS)('cached tokens of a $how reply', ({ log }) => {
  it.each([
    ['openai', 'gpt-5.4-mini', 64],
    ['openai', 'gpt-6-astra', 64],
    ['deepseek', 'deepseek-v4-flash', 64],
    ['mistral', 'mistral-small-latest', 64],
    ['anthropic', 'claude-haiku-4-5', 0],
  ])('are recorded as %s reports them for %s', async (provider, name, cachedTokens) => {
    const { chat } = await chatOn(provider, {
      log,
      name,
      triggers: [lookupTrigger(await startService())],
      model: [says('Olá!', { cachedTokens: 64 })],
    });

    await chat.contactSays('Oi');

    expect(
      await chat.team.data('{ usage { cachedTokens } usageRecords { nodes { cachedTokens } } }'),
    ).toEqual({ usage: { cachedTokens }, usageRecords: { nodes: [{ cachedTokens }] } });
  });
});
