/**
 * Measures how long other requests wait while triggers are at their heaviest, on the embedded
 * database: `npm run build:server && npx tsx test/bench/trigger-import.ts`.
 */
import { setTimeout as sleep } from 'node:timers/promises';
import { startNode } from '../support/rig/node.js';
import { startModel } from './model.js';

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

const model = await startModel(0);
const { api, stop } = await startNode({ OPENAI_BASE_URL: model.baseUrl });

async function measure(step, work) {
  const start = performance.now();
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
  const seconds = ((performance.now() - start) / 1000).toFixed(1);
  console.log(`${step}: ${seconds} s, and the longest wait ${Math.round(longestMs)} ms`);
}

async function newAgent() {
  const input = '{ name: "Loja", instructions: "Atenda." }';
  return (await api.get(`mutation { agentCreate(input: ${input}) { agent { id } } }`)).agent.id;
}

async function turn(agentId) {
  const { conversation } = await api.get(
    `mutation { conversationStart(agentId: "${agentId}") { conversation { id } ${OK} } }`,
  );
  const target = `conversationId: "${conversation.id}", input: { text: "Oi" }, wait: true`;
  await api.get(`mutation { messageSend(${target}) { replies { text } ${OK} } }`);
}

try {
  await turn(await newAgent());
  const agentId = await newAgent();
  const save = (document) => () =>
    api.get(
      `mutation ($document: JSON!) { triggersImport(agentId: "${agentId}", document: $document) { ${OK} } }`,
      { document },
    );

  await measure('Nothing', () => sleep(3_000));
  await measure('The import', save(documentOf('Informe')));
  await measure('The first turn', () => turn(agentId));
  await measure(
    'An import that replaces them all, as text',
    save(JSON.stringify(documentOf('Dê'))),
  );
  await measure('Listing them with their warnings', () =>
    api.get(`{ agent(id: "${agentId}") { triggers { effect warnings } } }`),
  );
} finally {
  await stop();
  await model.stop();
}
