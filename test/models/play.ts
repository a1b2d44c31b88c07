import { setTimeout as sleep } from 'node:timers/promises';
import { Chat } from '../support/chat.js';
import { Client } from '../support/client.js';
import * as api from '../support/generated/graphql.js';
import { serveProgram } from '../support/program.js';
import { storageSettings } from '../support/server.js';
import { startService, webhook } from '../support/service.js';
import { newAgent } from '../support/workspace.js';
import type { Business, Step } from './business.js';
import { readTurns, type Turn } from './turn.js';

const ADMIN_KEY = 'admin-key-of-the-tests-with-a-real-model';
const TURN_LIMIT_MS = 3_600_000;
const AFTER_A_HANDOFF = 'Olá, aqui é da equipe. Vi sua mensagem e já estamos cuidando disso.';

/** The caller's model settings, on a database of the test's own. */
async function settings() {
  const given = Object.entries(process.env).filter(
    ([name, value]) => /^(OPENAI|CRIVO)_/.test(name) && value !== '',
  );
  return {
    CRIVO_MODEL_TIMEOUT_MS: '600000',
    CRIVO_JUDGE_TIMEOUT_MS: '600000',
    ...Object.fromEntries(given),
    ...(await storageSettings()),
    CRIVO_ROLE: 'all',
    CRIVO_LOG_LEVEL: 'warn',
    CRIVO_ADMIN_KEY: ADMIN_KEY,
    CRIVO_ALLOWED_HOSTS: '127.0.0.1',
  };
}

/** Serves the business's triggers, and records each call. */
async function startWebhooks({ triggers }: Business) {
  const calls: Turn['calls'] = [];
  const { url } = await startService(({ url, headers, body = {} }) => {
    const { name, isWrite = false, answer } = triggers.find(({ name }) => url === `/${name}`);
    const reply = answer(body);
    const key = headers['idempotency-key'];
    calls.push({ name, arguments: body, isWrite, key, status: reply.status ?? 200 });
    return reply;
  });
  return { url, calls };
}

export async function startServer(changes = {}) {
  const server = await serveProgram({ ...(await settings()), ...changes });
  return { server, team: new Client(server.url, ADMIN_KEY) };
}

/** Starts the built server, with the business's agent on it. */
export async function openBusiness(business: Business) {
  const { server, team } = await startServer();
  const webhooks = await startWebhooks(business);
  const agentId = await newAgent(team, business.agent);

  await team.change(api.SaveGuardrailsDocument, { agentId, input: business.guardrails });
  for (const { name, description, properties, isWrite, responseDirective } of business.triggers) {
    const config = { url: `${webhooks.url}/${name}`, readOnly: !isWrite, timeoutMs: 60_000 };
    const parameters = { properties, required: Object.keys(properties) };
    const input = webhook(name, config, { description, parameters, responseDirective });
    await team.change(api.CreateTriggerDocument, { agentId, input });
  }

  return {
    play: async (steps: Step[]) => play(await Chat.start(team, agentId, null), steps, webhooks),
    usage: () => team.get('{ usage { byPurpose { purpose calls inputTokens outputTokens } } }'),
    log: () => server.output.stdout + server.output.stderr,
  };
}

async function replyAndReturn(chat: Chat, text: string) {
  await chat.teamSays(text);
  await chat.setStatus('AGENT');
}

/** False when the turn outlasts its limit. */
export async function playTurn(chat: Chat, text: string) {
  const turnsEnded = async () => (await chat.events('TurnEnded')).length;
  const before = await turnsEnded();
  const deadline = Date.now() + TURN_LIMIT_MS;
  // The API waits a minute at most.
  await chat.send(text, { wait: true });
  while ((await turnsEnded()) === before) {
    if (Date.now() > deadline) return false;
    await sleep(2_000);
  }
  return true;
}

async function play(chat: Chat, steps: Step[], webhooks): Promise<Turn[]> {
  const observed = [];
  for (const step of steps) {
    if (typeof step !== 'string') {
      await replyAndReturn(chat, step.team);
      continue;
    }
    const start = performance.now();
    const hasEnded = await playTurn(chat, step);
    observed.push({ seconds: (performance.now() - start) / 1000, calls: webhooks.calls.splice(0) });
    if (!hasEnded) break;
    if ((await chat.state()).status !== 'AGENT') await replyAndReturn(chat, AFTER_A_HANDOFF);
  }
  return readTurns(chat, observed);
}
