/** From the request that makes an event to the moment when the last subscriber has parsed it. */
import assert from 'node:assert/strict';
import { EventEmitter, once } from 'node:events';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { GRAPHQL_TRANSPORT_WS_PROTOCOL } from 'graphql-ws';
import { request } from 'undici';
import WebSocket from 'ws';
import { StartConversationDocument } from '../../support/generated/graphql.js';
import { startProcess } from '../../support/rig/processes.js';
import { createClinicAgent, REPLY } from '../clinic.js';
import { alternate } from '../load.js';
import { setStage } from '../stage.js';

const SUBSCRIBERS = 1_000;
const WARM_UP = 30;
const EVENTS = 100;
/** Lets one event's work end on all sides before the next begins. */
const REST_MS = 30;

const BARE_SERVER = fileURLToPath(new URL('../bare-subscriptions.ts', import.meta.url));
const MANIFEST = new URL('../../../schema/partner/manifest.json', import.meta.url);
const { operations } = JSON.parse(readFileSync(MANIFEST, 'utf8'));
const FOLLOW = operations.find(({ name }) => name === 'ChatcenterEvents').body;

const CREATE_KEY = `mutation ($name: String!) {
  apiKeyCreate(input: { name: $name, permissions: [CONVERSATIONS_READ] }) { secret userErrors { message } }
}`;
const SEND = `mutation ($id: ID!, $text: String!) {
  teamMessageSend(conversationId: $id, input: { text: $text }) { userErrors { message } }
}`;

/** Speaks the protocol itself, since a heavier client would hide the servers' difference. */
async function subscribe(url, secret, variables, onResult) {
  const socket = new WebSocket(
    `${url.replace('http', 'ws')}/graphql`,
    GRAPHQL_TRANSPORT_WS_PROTOCOL,
  );
  const send = (message) => socket.send(JSON.stringify(message));
  await once(socket, 'open');
  send({ type: 'connection_init', payload: { authorization: `Bearer ${secret}` } });
  await once(socket, 'message');
  send({ type: 'subscribe', id: '1', payload: { query: FOLLOW, variables } });
  return socket.on('message', (data) => onResult(JSON.parse(data).payload));
}

/** A socket for each secret. `time` runs `publish`, and checks that all of them got one result. */
async function gather(url, secrets, variables) {
  const progress = new EventEmitter();
  let results = [];
  function onResult(result) {
    if (results.push(result) === secrets.length) progress.emit('all', performance.now());
  }
  const sockets = [];
  for (const secret of secrets) sockets.push(await subscribe(url, secret, variables, onResult));

  async function time(publish) {
    await sleep(REST_MS);
    results = [];
    const arrival = once(progress, 'all', { signal: AbortSignal.timeout(30_000) });
    const start = performance.now();
    const [[end]] = await Promise.all([arrival, publish()]);
    assert.equal(results[0].data.chatcenterEvents.message.text, REPLY);
    assert.equal(new Set(results.map((result) => JSON.stringify(result))).size, 1);
    return [end - start];
  }
  return { time, latest: () => results[0], leave: () => sockets.forEach((each) => each.close()) };
}

export async function run(rig) {
  const { report } = rig;
  report.section(
    `One event to ${SUBSCRIBERS} subscribers, each with a key and a socket of its own`,
  );
  const { node, strike } = await setStage(rig, 0);
  const bare = await startProcess(process.execPath, ['--import', 'tsx', BARE_SERVER], {
    ready: /on (\d+)\n/,
  });
  const bareUrl = `http://127.0.0.1:${bare.match[1]}`;

  const agentId = await createClinicAgent(node.api);
  const { conversation } = await node.api.get(StartConversationDocument, { agentId });
  const sendMessage = () => node.api.get(SEND, { id: conversation.id, text: REPLY });
  // The first message takes the conversation over. Each later one makes a single event.
  await sendMessage();
  const secrets = [];
  while (secrets.length < SUBSCRIBERS) {
    secrets.push((await node.api.get(CREATE_KEY, { name: `Painel ${secrets.length}` })).secret);
  }
  const variables = { after: await node.api.get('{ eventCursor }') };
  const ofBare = await gather(bareUrl, secrets, variables);
  const ofCrivo = await gather(node.url, secrets, variables);

  async function postSameEvent() {
    const event = { __typename: 'MessageAdded', ...ofCrivo.latest().data.chatcenterEvents };
    const { body } = await request(bareUrl, { method: 'POST', body: JSON.stringify(event) });
    await body.dump();
  }
  const sides = [() => ofCrivo.time(sendMessage), () => ofBare.time(postSameEvent)];
  await alternate(WARM_UP, ...sides);
  const [crivo, baseline] = await alternate(EVENTS, ...sides);
  assert.deepEqual(ofBare.latest(), ofCrivo.latest());
  report.compare(['Crivo', crivo], ['Bare graphql-ws', baseline], { 50: 1.5, 95: 1.5 });

  ofCrivo.leave();
  ofBare.leave();
  await Promise.all([strike(), bare.stop()]);
}
