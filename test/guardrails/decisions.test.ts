import { describe, expect, it } from 'vitest';
import { startChat } from '../support/chat.js';
import * as api from '../support/generated/graphql.js';
import { fails, passes, says, systemOf } from '../support/model.js';
import { newKey, newWorkspace } from '../support/workspace.js';

const kind = 'OUTPUT_BREAKS_RULE';
const question = 'A resposta promete entrega no domingo?';

describe('decisions', () => {
  it('start as a default for each judged check', async () => {
    const decisions = await (await newWorkspace()).get(api.DecisionsDocument);

    expect(decisions.map((decision) => decision.kind)).toEqual(
      expect.arrayContaining([
        kind,
        'OUTPUT_UNGROUNDED',
        'OUTPUT_OFFENSIVE',
        'OUTPUT_UNANSWERED',
        'OUTPUT_OFF_GOAL',
      ]),
    );
    for (const decision of decisions)
      expect(decision).toMatchObject({ version: 1, isDefault: true });
  });

  it('are what the judge is asked once edited, and a finding names the version', async () => {
    const chat = await startChat({
      enforce: [kind],
      model: [says('Entrego domingo.'), says('Entrego segunda.')],
      judge: [fails(kind), passes],
    });
    const other = await newWorkspace();
    await chat.team.change(api.SaveDecisionDocument, { kind, question });

    await chat.contactSays('Entrega quando?');

    expect(systemOf(chat.model.judgeRequests[0])).toContain(`${kind}: ${question}`);
    expect((await chat.reviews())[0].findings).toMatchObject([
      { decisionVersion: 2, source: 'JUDGE' },
    ]);
    expect(await other.get(api.DecisionVersionsDocument, { kind })).toHaveLength(1);
  });

  it('keep every version, a restored default too', async () => {
    const admin = await newWorkspace();
    await admin.change(api.SaveDecisionDocument, { kind, question });
    await admin.change(api.RestoreDecisionDocument, { kind });

    const versions = await admin.get(api.DecisionVersionsDocument, { kind });
    expect(versions).toMatchObject([
      { version: 3, isDefault: true, question: versions[2].question },
      { version: 2, isDefault: false, question, author: { name: 'Admin' } },
      { version: 1, isDefault: true, author: null },
    ]);
  });

  it('need INTEGRATIONS_MANAGE to change, and exist only for judged checks', async () => {
    const admin = await newWorkspace();
    const manager = await newKey(admin, ['AGENTS_MANAGE', 'WORKSPACE_MANAGE']);

    expect(await manager.errorCode(api.SaveDecisionDocument, { kind, question })).toBe('FORBIDDEN');
    expect(await manager.errorCode(api.RestoreDecisionDocument, { kind })).toBe('FORBIDDEN');
    expect(
      await admin.problems(api.SaveDecisionDocument, { kind: 'OUTPUT_PHONE', question }),
    ).toEqual(['INVALID kind']);
  });
});
