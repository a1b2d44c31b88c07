import { expect } from 'vitest';
import { startModelServer } from '../support/model-server/index.js';
import { addIntegration } from '../support/actions.js';
import { startChat } from '../support/chat.js';
import { errs, isForJudge, says, systemOf } from '../support/model.js';
import { onTestFinished } from '../support/side-by-side.js';
import { newWorkspace } from '../support/workspace.js';

/** A reply is streamed only while no guardrail is on. */
export const STREAMED = { how: 'streamed', log: [] };
export const WHOLE = { how: 'whole', log: ['OUTPUT_LENGTH'] };
export const WAYS = [STREAMED, WHOLE];

export const OBJECTION = { reason: 'Promete um brinde.', guidance: 'Não prometa brindes.' };

/** Read from the prompt, since not every provider lets a response format through. */
export function checksIn(request) {
  return [...systemOf(request).matchAll(/"([A-Z_]+)": null \|/g)].map(([, kind]) => kind);
}

/** The text of a verdict that passes every check but those given. */
export function verdictOn(request, answers = {}) {
  const verdict = checksIn(request).map((kind) => [kind, answers[kind] ?? null]);
  return JSON.stringify(Object.fromEntries(verdict));
}

export const approves = (request) => says(verdictOn(request));
export const objects = (request) => says(verdictOn(request, { [checksIn(request)[0]]: OBJECTION }));

export function limited(seconds) {
  return errs(429, { headers: { 'retry-after': String(seconds) } });
}

/**
 * A server that plays one provider, scripted as `scriptModel` is. Requests that it refuses are in
 * `refusals`, and fail no test, since Crivo learns a provider's dialect from them.
 */
export async function startProvider(provider, { model = [], judge = approves, ...options } = {}) {
  const agent = { steps: model, requests: [] };
  const bench = { steps: judge, requests: [] };
  const answer = (request) => {
    const { steps, requests } = isForJudge(request) ? bench : agent;
    const step = Array.isArray(steps) ? steps[requests.length] : steps;
    requests.push(request);
    return (typeof step === 'function' ? step(request) : step) ?? errs(400);
  };
  const server = await startModelServer(answer, { provider, ...options });

  onTestFinished(async () => {
    await server.close();
    for (const [role, { steps, requests }] of Object.entries({ agent, judge: bench })) {
      if (Array.isArray(steps)) expect(requests.length, `${role} calls`).toBe(steps.length);
    }
  });
  return { ...server, requests: agent.requests, judgeRequests: bench.requests };
}

export function connect(team, { baseUrl, apiKey }, config = {}, type = 'OPENAI_COMPATIBLE') {
  return addIntegration(team, type, { baseUrl, model: 'modelo', ...config }, { apiKey });
}

/** A chat whose agent has a provider of its own. Takes `startChat`'s options, and a model's `name`. */
export async function chatOn(provider, { model, judge, name = 'modelo', ...options }) {
  const server = await startProvider(provider, { model, judge });
  const team = await newWorkspace();
  const providerId = await connect(team, server, { model: name });
  const agent = { providerId, model: null, ...options.agent };
  return { server, chat: await startChat({ ...options, team, agent }) };
}

/** A streamed response made of exactly these deltas. */
export function streams(deltas, finishReason = 'stop') {
  const choices = [...deltas.map((delta) => ({ delta })), { finish_reason: finishReason }];
  const events = choices.map((choice) => `data: ${JSON.stringify({ choices: [choice] })}\n\n`);
  return { kind: 'raw', body: `${events.join('')}data: [DONE]\n\n` };
}

/** Streams the text a character at a time, so that every tag is split, or else sends it whole. */
export function spells(text) {
  return ({ stream }) => (stream ? streams([...text].map((content) => ({ content }))) : says(text));
}

export const textOf = (chunks) => chunks.map(({ text }) => text).join('');
