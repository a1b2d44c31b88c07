import { describe, expect, it } from 'vitest';
import { startChat } from '../support/chat.js';
import * as api from '../support/generated/graphql.js';
import { calls, says } from '../support/model.js';
import { sql } from '../support/server.js';
import { builtIn, lookupTrigger, startService } from '../support/service.js';
import { newKey } from '../support/workspace.js';

const KINDS = ['OUTPUT_EMAIL', 'OUTPUT_PHONE', 'OUTPUT_SENSITIVE_NUMBER'];
const PHONE = 'Ligue (11) 3333-4444.';
const EMAIL = 'Escreva a centro@loja.example.';
const CNPJ = 'O CNPJ é 11.222.333/0001-81.';
const CPF = 'O CPF é 529.982.247-25.';
const CARD = 'O cartão é 4111 1111 1111 1111.';
const PASSWORD = 'Sua senha é Sol2024x';
const [ADD, SHARE, ALLOW] = ['ADD_SHAREABLE', 'SHARE_RESULTS', 'ALLOW_FROM_CONVERSATION'];

/** An agent that looks something up and gives `reply`, in each new conversation. */
async function reviewed(reply, { asked = 'Oi', returned = 'Nada', status, args, ...options } = {}) {
  const service = await startService({ status, body: { texto: returned } });
  const triggers = options.triggers ?? [lookupTrigger(service)];
  const model = ({ messages }) =>
    messages.at(-1).role === 'tool' ? says(reply) : calls(triggers[0].name, args);
  const chat = await startChat({ log: KINDS, triggers, model, ...options });
  const { team, agentId } = chat;
  await chat.contactSays(asked);
  const [review] = await chat.reviews();
  const { id } = review.findings.at(-1);

  return {
    team,
    agentId,
    async redactQuestion() {
      const [{ id }] = (await team.get(api.RichMessagesDocument, { id: chat.id })).messages.nodes;
      await team.change(api.RedactMessageDocument, { id });
    },
    async remedies(client = team) {
      const query = `{ review(id: "${review.id}") { findings { remedies { key kind datum triggerName } } } }`;
      return (await client.get(query)).findings.at(-1).remedies;
    },
    apply: (key, client = team) =>
      client.send(
        `mutation { findingRemedyApply(id: "${id}", key: "${key}") { userErrors { reason } } }`,
      ),
    async failsAgain() {
      const next = await chat.another();
      await next.contactSays(asked);
      return (await next.reviews())[0].findings.some(
        ({ kind }) => kind === review.findings.at(-1).kind,
      );
    },
    agent: () =>
      team.get(`{ agent(id: "${agentId}") { shareable triggers { id name shareResults } } }`),
    versions: async () =>
      (await sql('select id from agent_version where agent_id = ?', [agentId])).length,
    audited: () => sql(`select changes from audit_entry where agent_id = ? order by id`, [agentId]),
  };
}

const errorsOf = ({ data }) => data.findingRemedyApply.userErrors;

describe('a finding offers', () => {
  const crm = [builtIn('CRM', 'UPSERT_CONTACT')];
  it.each([
    ['a phone from nowhere', PHONE, {}, [ADD]],
    ['a phone from a result', PHONE, { returned: '1133334444' }, [SHARE, ADD]],
    ['a phone from an error', PHONE, { returned: PHONE, status: 404 }, [ADD]],
    ['an echoed phone', PHONE, { returned: PHONE, args: { q: PHONE } }, [ADD]],
    ['a phone that the contact wrote', PHONE, { asked: '11 33334444', returned: PHONE }, [ALLOW]],
    [
      "the contact's e-mail on record",
      EMAIL,
      { returned: EMAIL, conversation: { contact: { email: 'centro@loja.example' } } },
      [SHARE],
    ],
    [
      'an e-mail saved as the contact’s',
      EMAIL,
      { triggers: crm, args: { email: 'centro@loja.example' } },
      [],
    ],
    ['a CNPJ that the contact wrote', CNPJ, { asked: CNPJ }, [ALLOW]],
    ...[CPF, CARD, PASSWORD].flatMap((text) => [
      [`"${text}" from the contact`, text, { asked: text }, [ALLOW]],
      [`"${text}" from a result`, text, { returned: text }, []],
      [`"${text}" from nowhere`, text, {}, []],
    ]),
  ])('what fits %s', async (_, reply, options, kinds) => {
    const remedies = await (await reviewed(reply, options)).remedies();

    expect(remedies.map(({ kind }) => kind)).toEqual(kinds);
    expect(JSON.stringify(remedies)).not.toMatch(/3333-?4444|centro@/);
  });

  it('no way to give everyone a phone that the contact wrote in a redacted message', async () => {
    const finding = await reviewed(PHONE, { asked: 'Meu fixo é 11 33334444' });

    await finding.redactQuestion();

    expect(await finding.remedies()).toEqual([]);
  });

  it('nothing to apply for whoever cannot read conversations', async () => {
    const finding = await reviewed(PHONE);
    const client = await newKey(finding.team, ['AGENTS_MANAGE']);
    const [{ key }] = await finding.remedies();

    expect((await finding.apply(key, client)).errors?.[0].extensions.code).toBe('FORBIDDEN');
  });

  it('nothing to whoever cannot manage agents, who cannot apply one either', async () => {
    const finding = await reviewed(PHONE);
    const client = await newKey(finding.team, ['CONVERSATIONS_READ', 'CONVERSATIONS_WRITE']);
    const [{ key }] = await finding.remedies();

    expect(await finding.remedies(client)).toEqual([]);
    expect((await finding.apply(key, client)).errors[0].extensions.code).toBe('FORBIDDEN');
  });
});

describe('a remedy', () => {
  it.each([
    ...[PHONE, EMAIL, CNPJ].flatMap((text) => [
      [ADD, text, {}],
      [SHARE, text, { returned: text }],
      [ALLOW, text, { asked: text }],
    ]),
    [ADD, 'A chave Pix é 123e4567-e89b-42d3-a456-426614174000', {}],
    [ADD, 'Deposite na agência 1234, conta 56789-0.', {}],
    [ADD, 'Ligue (11) 3333-4444/4445.', { agent: { shareable: ['(11) 3333-4444'] } }],
  ])(
    '%s lets "%s" pass, with one version however often it is applied',
    async (kind, reply, options) => {
      const finding = await reviewed(reply, options);
      const { key } = (await finding.remedies()).find((each) => each.kind === kind);
      const [versions, audited] = [await finding.versions(), await finding.audited()];
      expect(await finding.failsAgain()).toBe(true);

      const answers = await Promise.all([finding.apply(key), finding.apply(key)]);
      answers.push(await finding.apply(key));

      expect(answers.flatMap(errorsOf)).toEqual([]);
      expect(await finding.versions()).toBe(versions + 1);
      expect(await finding.audited()).toHaveLength(audited.length + 1);
      expect(await finding.remedies()).toEqual([]);
      expect(await finding.failsAgain()).toBe(false);
    },
  );

  it('keeps the edits that are made beside it', async () => {
    const reply = 'Ligue (11) 3333-4444, (11) 3333-5555, (11) 3333-6666 ou (11) 98765-4321.';
    const finding = await reviewed(reply, {
      asked: 'Meu celular é (11) 98765-4321',
      returned: '(11) 3333-6666',
      agent: { shareable: ['Pix'] },
    });
    const { team, agentId } = finding;
    const remedies = await finding.remedies();
    const [{ id }] = (await finding.agent()).triggers;
    const input = [{ kind: 'OUTPUT_PHONE', action: 'REJECT_AND_RERUN' }];

    await Promise.all([
      team.change(api.SaveGuardrailsDocument, { agentId, input }),
      team.change(api.UpdateTriggerDocument, { id, input: { name: 'lojas' } }),
      ...remedies.map(({ key }) => finding.apply(key)),
    ]);

    const { shareable, triggers } = await finding.agent();
    expect(shareable.sort()).toEqual(['(11) 3333-4444', '(11) 3333-5555', '(11) 3333-6666', 'Pix']);
    expect(triggers).toEqual([{ id, name: 'lojas', shareResults: true }]);
    const { guardrails } = await team.get(
      `{ agent(id: "${agentId}") { guardrails { kind action config } } }`,
    );
    expect(guardrails).toContainEqual({
      ...input[0],
      config: { allowFromConversation: true, allowFromSources: false },
    });
  });

  it('follows a trigger that is renamed, and goes with one that is deleted', async () => {
    const finding = await reviewed(PHONE, { returned: PHONE });
    const [{ id }] = (await finding.agent()).triggers;
    await finding.team.change(api.UpdateTriggerDocument, { id, input: { name: 'lojas' } });
    const [share] = await finding.remedies();
    expect(share).toMatchObject({ kind: SHARE, triggerName: 'lojas' });

    await finding.team.change(`mutation { triggerDelete(id: "${id}") { userErrors { message } } }`);

    expect(await finding.remedies()).toMatchObject([{ kind: ADD, datum: '(**) ****-**44' }]);
    expect(errorsOf(await finding.apply(share.key))).toEqual([{ reason: 'REMEDY_NOT_OFFERED' }]);
  });

  it('is refused when it was not offered, or Pode compartilhar is full', async () => {
    const withCpf = await reviewed(CPF, { asked: CPF });
    const key = `datum:${CPF.indexOf('529')}-${CPF.length - 1}`;
    expect(errorsOf(await withCpf.apply(key))).toEqual([{ reason: 'REMEDY_NOT_OFFERED' }]);

    const full = await reviewed(PHONE, { agent: { shareable: Array(200).fill('Pix') } });
    const [add] = await full.remedies();
    expect(errorsOf(await full.apply(add.key))).toHaveLength(1);
    expect((await full.agent()).shareable).toHaveLength(200);
  });
});
