/** How long other requests wait while triggers are at their heaviest, on the embedded database. */
import { setTimeout as sleep } from 'node:timers/promises';
import { MAX_WAIT_MS } from '../report.js';
import { setStage } from '../stage.js';

const PROBE_EVERY_MS = 20;
const OK = 'userErrors { message }';
const range = (length) => Array.from({ length }, (_item, index) => index);

/** 128 triggers of 300 fields, each field with a description and a placeholder. */
function documentOf(wording) {
  const names = range(300).map((n) => `campo_${n}`);
  const field = (name) => [name, { type: 'string', description: `${wording} o ${name}.` }];
  const parameters = { properties: Object.fromEntries(names.map(field)), required: names };
  const body = Object.fromEntries(names.map((name) => [name, `{{${name}}}`]));
  const action = { type: 'WEBHOOK', config: { url: 'http://127.0.0.1:9/pedidos', body } };
  const description = 'Use quando o contato pedir.';
  return { triggers: range(128).map((n) => ({ name: `t${n}`, description, parameters, action })) };
}

async function longestWait(api, work) {
  let isOver = false;
  const working = work().finally(() => (isOver = true));
  // The work has written its request by now, so this process is free to time the answers.
  await sleep(1);
  let longestMs = 0;
  while (!isOver) {
    const sent = performance.now();
    await api.get('{ workspace { name } }');
    longestMs = Math.max(longestMs, performance.now() - sent);
    await sleep(PROBE_EVERY_MS);
  }
  await working;
  return longestMs;
}

async function newAgent(api) {
  const input = '{ name: "Loja", instructions: "Atenda." }';
  return (await api.get(`mutation { agentCreate(input: ${input}) { agent { id } } }`)).agent.id;
}

async function turn(api, agentId) {
  const { conversation } = await api.get(
    `mutation { conversationStart(agentId: "${agentId}") { conversation { id } ${OK} } }`,
  );
  const target = `conversationId: "${conversation.id}", input: { text: "Oi" }, wait: true`;
  await api.get(`mutation { messageSend(${target}) { replies { text } ${OK} } }`);
}

export async function run(rig) {
  const { report } = rig;
  report.section("Another request's longest wait with 128 triggers of 300 fields");
  const {
    node: { api },
    strike,
  } = await setStage(rig, 0, { embedded: true });
  const measure = async (step, work) =>
    report.figure(step, await longestWait(api, work), MAX_WAIT_MS, ' ms');

  await turn(api, await newAgent(api));
  const agentId = await newAgent(api);
  const save = (document) => () =>
    api.get(
      `mutation ($document: JSON!) { triggersImport(agentId: "${agentId}", document: $document) { ${OK} } }`,
      { document },
    );

  report.figure('Nothing', await longestWait(api, () => sleep(3_000)), undefined, ' ms');
  await measure('The import', save(documentOf('Informe')));
  await measure('The first turn', () => turn(api, agentId));
  await measure(
    'An import that replaces them all, as text',
    save(JSON.stringify(documentOf('Dê'))),
  );
  await measure('Listing them with their warnings', () =>
    api.get(`{ agent(id: "${agentId}") { triggers { effect warnings } } }`),
  );
  await strike();
}
