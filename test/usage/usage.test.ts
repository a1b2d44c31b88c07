import { describe, expect, it } from 'vitest';
import { HOLDING_MESSAGE, startChat } from '../support/chat.js';
import * as api from '../support/generated/graphql.js';
import { costing, fails, passes, says } from '../support/model.js';

describe('usage', () => {
  it('has a record for each model call, with its purpose', async () => {
    const chat = await startChat({
      enforce: ['OUTPUT_BREAKS_RULE'],
      rules: [{ when: 'Quer cancelar', route: 'TEAM' }],
      model: [says('Um.'), says('Dois.')],
      judge: [passes, fails('OUTPUT_BREAKS_RULE'), passes],
    });

    await chat.contactSays('Oi');

    const { usage, usageRecords } = await chat.team.data(api.UsageDocument);
    const purposes = usageRecords.nodes.map(({ purpose }) => purpose).reverse();
    expect(purposes).toEqual(['SCREENING', 'REPLY', 'REVIEW', 'RERUN', 'REVIEW']);
    expect(usage.byPurpose).toContainEqual({ purpose: 'REVIEW', calls: 2 });
    expect(usage.byAgent).toEqual([{ agentId: chat.agentId, agentName: 'Atendente', calls: 5 }]);
    expect(usage.byDay.reduce((sum, day) => sum + day.calls, 0)).toBe(5);
  });

  it('is recorded for a streamed reply too', async () => {
    const chat = await startChat({ model: [says('Olá, tudo bem?')] });

    await chat.contactSays('Oi');
    const { usage } = await chat.team.data(api.UsageDocument);
    expect(usage.outputTokens).toBeGreaterThan(0);
  });

  it("costs a credit per 1,000 tokens, or the model's rate at the time", async () => {
    const chat = await startChat({
      log: ['OUTPUT_PHONE'],
      model: [costing(1_200, 300), costing(1_200, 300)],
    });

    await chat.contactSays('Oi');
    await chat.team.change(api.SaveRateDocument, { model: chat.model.name, rate: 2.5 });
    await chat.contactSays('Oi');

    expect(await chat.team.data(api.UsageDocument)).toMatchObject({
      usage: { credits: 5.25, inputTokens: 2_400, outputTokens: 600 },
      usageRecords: { nodes: [{ credits: 3.75 }, { credits: 1.5 }] },
      workspace: { creditsThisMonth: 5.25 },
    });
  });

  it('turns further turns into handoffs at the monthly cap, until it is lifted', async () => {
    const chat = await startChat({
      log: ['OUTPUT_PHONE'],
      model: [costing(2_000, 0), says('Voltei.')],
    });
    const setCap = (monthlyCreditCap) =>
      chat.team.change(api.UpdateWorkspaceDocument, { input: { monthlyCreditCap } });
    await setCap(2);

    expect(await chat.contactSays('Um')).toEqual(['Olá!']);
    expect(await chat.contactSays('Dois')).toEqual([HOLDING_MESSAGE]);
    expect((await chat.state()).handoff.reason).toBe('CREDIT_CAP');

    await setCap(null);
    await chat.setStatus('AGENT');
    await expect.poll(() => chat.delivered()).toEqual(['Olá!', HOLDING_MESSAGE, 'Voltei.']);
  });
});
