import { expect, it } from 'vitest';
import { startChat } from '../support/chat.js';
import { calls, errs, held, says } from '../support/model.js';
import { nodeSettings, serveNode, statusOf } from '../support/monitoring.js';
import { lookupTrigger, startService } from '../support/service.js';
import { cloudDialect } from '../support/whatsapp/cloud/index.js';
import { startNumber } from '../support/whatsapp/number.js';

const PHONE = says('Ligue para (11) 98765-4321.');
const PAUSE_MS = 400;
const pause = () => new Promise((resolve) => setTimeout(resolve, PAUSE_MS));

/** The series of one metric that are not zero, by their labels' values. */
function counted(samples, name) {
  const moved = Object.entries(samples).filter(([key, n]) => key.startsWith(`${name}{`) && n > 0);
  const labelsOf = (key) => [...key.matchAll(/"(.*?)"/g)].map(([, value]) => value).join(' ');
  return Object.fromEntries(moved.map(([key, value]) => [labelsOf(key), value]));
}

it('counts turns, reviews, handoffs and model calls, on a port apart from the API', async () => {
  const node = await serveNode(await nodeSettings());
  const { team } = node;
  expect(await statusOf(`${node.url}/metrics`)).toBe(404);
  expect(await statusOf(`${node.monitorUrl}/graphql`)).toBe(404);
  expect(node.monitorUrl).toContain('//127.0.0.1:');
  const atStart = await node.scrape();
  expect(atStart['crivo_model_calls_total{call="judge",result="timeout"}']).toBe(0);

  const slowService = await startService(() => pause().then(() => ({ body: {} })));
  const replied = await startChat({
    team,
    enforce: ['OUTPUT_PHONE'],
    triggers: [lookupTrigger(slowService)],
    model: [errs(429), calls('consultar'), PHONE, says('Fale com a loja.')],
  });
  await replied.contactSays('Oi');
  const rejected = await startChat({ team, enforce: ['OUTPUT_PHONE'], model: [PHONE, PHONE] });
  await rejected.contactSays('Oi');
  await (await startChat({ team, model: [errs(401)] })).contactSays('Oi');
  const blocking = [{ kind: 'INPUT_PERSONAL_DATA', action: 'BLOCK' }];
  await (await startChat({ team, guardrails: blocking })).contactSays('Meu CPF é 529.982.247-25');

  const writing = held(says('Tarde demais.'));
  const takenOver = await startChat({ team, model: [writing] });
  await takenOver.send('Oi');
  await writing.reached;
  await takenOver.teamSays('Eu assumo.');
  writing.release();
  await expect.poll(() => node.logLines('A turn ended')).toHaveLength(5);

  const samples = await node.scrape();
  expect(counted(samples, 'crivo_turns_total')).toEqual({
    REPLIED: 1,
    HANDED_OFF: 2,
    SILENT: 1,
    TAKEN_OVER: 1,
  });
  expect(counted(samples, 'crivo_reviews_total')).toEqual({ RERUN: 2, PASSED: 1, HANDED_OFF: 1 });
  expect(counted(samples, 'crivo_handoffs_total')).toEqual({ REPLY_REJECTED: 1, MODEL_ERROR: 1 });
  expect(counted(samples, 'crivo_model_calls_total')).toEqual({
    'chat ok': 6,
    'chat rate_limited': 1,
    'chat bad_key': 1,
  });
  expect(counted(samples, 'crivo_model_call_seconds_count')).toEqual({ chat: 8 });
  expect(counted(samples, 'crivo_turn_stage_seconds_count')).toEqual({
    queue: 5,
    setup: 5,
    screening: 5,
    drafting: 4,
    triggers: 1,
    review: 2,
    settle: 5,
  });
  const stageSeconds = counted(samples, 'crivo_turn_stage_seconds_sum');
  expect(stageSeconds.triggers).toBeGreaterThanOrEqual(PAUSE_MS / 1000);
  expect(Object.values(stageSeconds).reduce((sum, each) => sum + each)).toBeCloseTo(
    samples.crivo_turn_seconds_sum,
  );
  expect(samples).toMatchObject({ crivo_database_up: 1, 'crivo_queue_pending{queue="turn"}': 0 });
  expect(samples.process_resident_memory_bytes).toBeGreaterThan(0);
  expect(Object.keys(samples).join()).not.toMatch(/[\da-f]{8}-[\da-f]{4}-/);

  const number = await startNumber(cloudDialect, { team, model: [says('Olá!')] });
  number.fake.outage = { status: 503, body: '' };
  await number.contactWrites('Oi');
  const waiting = async () => counted(await node.scrape(), 'crivo_queue_pending');
  await expect.poll(waiting, { interval: 250 }).toEqual({ delivery: 1 });
  number.fake.outage = null;
  await expect.poll(waiting, { interval: 250 }).toEqual({});
});
