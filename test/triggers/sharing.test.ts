import { readFile } from 'node:fs/promises';
import { describe, expect, it } from 'vitest';
import { setUpAgent, startChat } from '../support/chat.js';
import * as api from '../support/generated/graphql.js';
import { addDocument } from '../support/knowledge.js';
import { calls, passes, quotedIn, says } from '../support/model.js';
import { sql } from '../support/server.js';
import { builtIn, lookupTrigger, startService, webhook } from '../support/service.js';

const KINDS = ['OUTPUT_EMAIL', 'OUTPUT_PHONE', 'OUTPUT_SENSITIVE_NUMBER'];
const STORE = { texto: 'Centro\n1133334444\ncentro@loja.example\nCNPJ 11222333000181' };
const REPLY = 'Ligue (11) 3333-4444 ou escreva a centro@loja.example. CNPJ 11.222.333/0001-81.';

async function startLookup(answer, { shareResults = true, args = {}, ...options } = {}) {
  const service = await startService(answer);
  return startChat({
    log: KINDS,
    triggers: [lookupTrigger(service, { shareResults })],
    model: [calls('consultar', args), says(REPLY)],
    ...options,
  });
}

async function failedAfter(chat) {
  await chat.contactSays('Como falo com a loja?');
  return (await chat.reviews()).at(-1).findings.map(({ kind }) => kind);
}

describe('shareResults', () => {
  it.each([
    ['passes what the trigger returned', { body: STORE }, {}, []],
    ['is needed for that', { body: STORE }, { shareResults: false }, KINDS],
    ['passes nothing else', { body: { telefone: '1133335555' } }, {}, KINDS],
    ['does not count an error', { status: 404, body: STORE.texto.split('\n') }, {}, KINDS],
    [
      'does not count an echo, in any spelling',
      { body: STORE },
      { args: { de: { fones: ['+55 11 3333 4444'] }, cnpj: 11222333000181 } },
      ['OUTPUT_PHONE', 'OUTPUT_SENSITIVE_NUMBER'],
    ],
  ])('%s', async (_, answer, options, failed) => {
    expect(await failedAfter(await startLookup(answer, options))).toEqual(failed);
  });

  it("does not reach another trigger's results", async () => {
    const service = await startService({ body: STORE });
    const triggers = [lookupTrigger(service), builtIn('CATALOG', 'SEARCH', { shareResults: true })];

    expect(await failedAfter(await startLookup({}, { triggers }))).toEqual(KINDS);
  });

  it('is named in the guidance, so that a rerun keeps what it may give', async () => {
    const chat = await startLookup({ body: { telefone: '1133335555' } }, { log: ['OUTPUT_PHONE'] });
    await chat.contactSays('Como falo com a loja?');

    const [{ findings }] = await chat.reviews();
    expect(findings[0].guidance).toMatch(/instruções ou no resultado de consultar\.$/);
  });

  it('counts what a built-in search was asked for and really found', async () => {
    const chat = await startChat({
      log: KINDS,
      triggers: [builtIn('KNOWLEDGE', 'SEARCH', { shareResults: true })],
      model: [calls('search', { query: 'telefone (11) 3333-4444' }), says('É (11) 3333-4444.')],
    });
    await addDocument(chat.team, 'Lojas', 'O telefone é (11) 3333-4444.');

    expect(await failedAfter(chat)).toEqual([]);
  });

  it("holds for an earlier turn's result, until it is switched off", async () => {
    const model = [calls('consultar'), says('Achei.'), says(REPLY), says(REPLY)];
    const chat = await startLookup({ body: STORE }, { model });
    await chat.contactSays('Tem loja no centro?');
    expect(await failedAfter(chat)).toEqual([]);

    const [{ id }] = (await chat.team.get(api.AgentDocument, { id: chat.agentId })).triggers;
    await chat.team.change(api.UpdateTriggerDocument, { id, input: { shareResults: false } });
    expect(await failedAfter(chat)).toEqual(KINDS);
  });

  it.each([
    [true, 0],
    [false, 1],
  ])('is kept for a backtest, and from the late judge: %s', async (shareResults, newlyWithheld) => {
    const asked = [];
    const judge = (request) => (asked.push(quotedIn(request)), passes(request));
    const log = ['OUTPUT_BREAKS_RULE'];
    const chat = await startLookup({ body: STORE }, { shareResults, log, judge });
    const { team, agentId } = chat;
    await chat.contactSays('Como falo com a loja?');
    await expect.poll(() => chat.reviews()).toMatchObject([{ pending: false, error: null }]);
    expect(asked[0].triggerCalls).toHaveLength(1);
    expect(JSON.stringify(asked[0].triggerCalls)).not.toMatch(/isShareable|neverEchoes/);

    const input = { guardrails: KINDS.map((kind) => ({ kind, action: 'REJECT_AND_RERUN' })) };
    const { id } = (await team.change(api.StartBacktestDocument, { agentId, input })).backtest;
    await expect
      .poll(() => team.get(api.BacktestDocument, { id }))
      .toMatchObject({ status: 'DONE', total: 1, summary: { newlyWithheld } });
  });

  it('is off unless a document sets it, and a change is audited', async () => {
    const { team, agentId } = await setUpAgent();
    const save = (fields?) => {
      const document = { triggers: [builtIn('KNOWLEDGE', 'SEARCH', fields)] };
      return team.change(api.ImportTriggersDocument, { agentId, document });
    };
    await save();
    await save({ shareResults: true });

    expect(
      await sql('select changes from audit_entry where agent_id = ?', [agentId]),
    ).toContainEqual({
      changes: [{ field: 'shareResults', from: false, to: true }],
    });
  });

  it('is set in the clinic example as suggested, and survives a new integration', async () => {
    const { team, agentId } = await setUpAgent();
    const document = JSON.parse(await readFile('docs/examples/clinic.json', 'utf8'));
    const { url } = await startService();
    document.triggers.push(lookupTrigger({ url }, { shareResults: true }));
    await team.change(api.ImportTriggersDocument, { agentId, document });
    await team.change(api.CreateIntegrationDocument, {
      input: {
        type: 'WEBHOOK',
        name: 'Loja',
        config: { baseUrl: url },
        credentials: { headers: { 'X-Key': 'abcdef' } },
      },
    });

    const actions = await team.get('{ actions { type subtype suggestedShareResults } }');
    const { triggersDocument, triggers } = await team.get(
      `{ agent(id: "${agentId}") { triggersDocument triggers { action { integrationId } } } }`,
    );
    const exported = triggersDocument.triggers;
    expect(triggers.at(-1).action.integrationId).not.toBeNull();
    expect(exported.pop().shareResults).toBe(true);
    expect(exported.filter((each) => each.shareResults).map(({ name }) => name)).toContain(
      'listar_unidades',
    );
    for (const { action, shareResults } of exported) {
      const info = actions.find(
        (each) => each.type === action.type && each.subtype === action.subtype,
      );
      expect(shareResults, action.subtype).toBe(info.suggestedShareResults);
    }
  });
});

describe('a warning', () => {
  const read = (fields) => webhook('t', { method: 'GET', url: 'http://127.0.0.1/lojas' }, fields);
  const described = (description) => read({ description });
  const directed = (responseDirective) => read({ responseDirective });
  const promising = described('Lista as lojas, com telefone.');

  async function promisesOf(triggers, options = { enforce: KINDS }) {
    const named = triggers.map((trigger, index) => ({ ...trigger, name: `t${index}` }));
    const { team, agentId } = await setUpAgent({ ...options, triggers: named });
    const stored = (await team.get(api.AgentDocument, { id: agentId })).triggers;
    return stored.map(({ warnings }) =>
      warnings.flatMap((warning) => /^It promises an? (\S+),/.exec(warning)?.[1] ?? []).join(),
    );
  }

  it('goes to a trigger that promises a phone or an e-mail, and to no other', async () => {
    const cases = [
      [promising, 'phone'],
      [described('Telefones e e-mails das filiais.'), 'phone,e-mail'],
      [described('Use quando o cliente perguntar pelo telefone da loja.'), 'phone'],
      [described('Use quando pedirem o WhatsApp do vendedor.'), 'phone'],
      [described('Busca a loja pelo CEP e devolve o celular do gerente.'), 'phone'],
      [described("Returns the store's phone number."), 'phone'],
      [directed('Informe o e-mail do suporte.'), 'e-mail'],
      [builtIn('FEEGOW', 'LIST_UNITS'), 'phone,e-mail'],
      [described('Busca o pedido pelo CPF ou telefone.'), ''],
      [described('Acha o pedido. Use quando o cliente informar o e-mail.'), ''],
      [described('Guarda nome, e-mail e telefone.'), ''],
      [described('Use depois de pedir o nome e o telefone.'), ''],
      [described('Envia um e-mail para a equipe.'), ''],
      [directed('Nunca informe o telefone do entregador.'), ''],
      [directed('Peça o e-mail do cliente.'), ''],
      [directed('Informe o telefone (11) 3333-4444.'), ''],
      [{ ...promising, shareResults: true }, ''],
      [{ ...promising, copilotOnly: true }, ''],
      [{ ...promising, interpretResponse: false }, ''],
    ];

    const found = await promisesOf(cases.map(([trigger]) => trigger));

    expect(cases.map(([trigger], index) => [trigger, found[index]])).toEqual(cases);
  });

  it('goes to no suggested trigger but the one that shows a patient', async () => {
    const { team } = await setUpAgent();
    const all = await team.get(
      '{ actions { type subtype suggestedDescription suggestedShareResults } }',
    );
    const actions = all.filter(({ subtype }) => subtype);

    const found = await promisesOf(
      actions.map(({ type, subtype, suggestedDescription, suggestedShareResults }) =>
        builtIn(type, subtype, {
          description: suggestedDescription,
          shareResults: suggestedShareResults,
        }),
      ),
    );

    expect(actions.filter((_, index) => found[index]).map(({ subtype }) => subtype)).toEqual([
      'GET_PATIENT',
    ]);
  });

  const enforced = { kind: 'OUTPUT_PHONE', action: 'REJECT_AND_RERUN' };
  it.each([
    { ...enforced, action: 'LOG' },
    { ...enforced, enabled: false },
    { ...enforced, kind: 'OUTPUT_EMAIL' },
    { ...enforced, config: { allowFromSources: true } },
  ])('is not given beside %j', async (guardrail) => {
    expect(await promisesOf([promising], { guardrails: [guardrail] })).toEqual(['']);
  });
});
