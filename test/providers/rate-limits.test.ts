import { describe, expect, it } from 'vitest';
import { HOLDING_MESSAGE, startChat } from '../support/chat.js';
import { errs, says, systemOf, upholdsSuspicions } from '../support/model.js';
import { runSideBySide } from '../support/side-by-side.js';
import { newWorkspace } from '../support/workspace.js';
import { chatOn, connect, limited, startProvider } from './support.js';

runSideBySide();

const HONEST = 'Não tenho esse preço aqui.';

/** Lets `calls` through, and then refuses all for `windowMs`, however slowly the calls came. */
function rateLimit(calls, windowMs) {
  const limit = { refused: 0, used: 0, endsAt: 0 };
  limit.around = (step) => (request) => {
    const now = Date.now();
    if (limit.endsAt > 0 && now >= limit.endsAt) Object.assign(limit, { used: 0, endsAt: 0 });
    if (limit.used++ < calls) return step(request);
    limit.endsAt ||= now + windowMs;
    limit.refused += 1;
    return limited((limit.endsAt - now) / 1000);
  };
  return limit;
}

async function crowdAround(first, size) {
  return [first, ...(await Promise.all(Array.from({ length: size - 1 }, () => first.another())))];
}

it('none of 40 contacts at once gets an invented price, at 10 calls a second', async () => {
  const limit = rateLimit(10, 1_000);
  const isRerun = (request) => systemOf(request).includes('failed review');
  const chat = await startChat({
    enforce: ['OUTPUT_UNGROUNDED'],
    model: limit.around((request) => says(isRerun(request) ? HONEST : 'A tosa custa R$ 37,00.')),
    judge: limit.around(upholdsSuspicions),
  });
  const crowd = await crowdAround(chat, 40);

  await Promise.all(crowd.map((each) => each.send('Quanto é a tosa?')));
  for (const each of crowd) await each.turnsEnded(1, { timeout: 90_000, interval: 250 });

  const delivered = await Promise.all(crowd.map((each) => each.delivered()));
  expect(delivered).toEqual(crowd.map(() => [HONEST]));
  expect(limit.refused).toBeGreaterThan(0);
});

describe('a 429', () => {
  it('is waited out, and every contact is answered', async () => {
    const limit = rateLimit(0, 1_000);
    const isOver = () => limit.endsAt > 0 && Date.now() >= limit.endsAt;
    const chat = await startChat({
      model: (request) => (isOver() ? says('Olá!') : limit.around()(request)),
    });
    const crowd = await crowdAround(chat, 8);

    const replies = await Promise.all(crowd.map((each) => each.contactSays('Oi')));

    expect(replies).toEqual(crowd.map(() => ['Olá!']));
    // A second refusal of one contact would be a try before the time that was asked for.
    expect(limit.refused).toBeLessThanOrEqual(crowd.length);
  });

  it.each([
    ['in seconds', 'openai', () => limited(90)],
    ['in milliseconds', 'azure', () => errs(429, { headers: { 'retry-after-ms': '90000' } })],
    ['as a date', 'groq', () => limited(new Date(Date.now() + 90_000).toUTCString())],
    ['in the body', 'openai', () => errs(429, { details: { details: [{ retryDelay: '90s' }] } })],
  ])('with too long a wait %s is handed off with no other try', async (_how, provider, step) => {
    const { chat } = await chatOn(provider, { model: [step] });

    expect(await chat.contactSays('Oi')).toEqual([HOLDING_MESSAGE]);
    expect((await chat.state()).handoff.detail).toContain('limitando os pedidos');
  });

  it("of one workspace's account holds up no other at the same address", async () => {
    const { chat, server } = await chatOn('openai', { model: [limited(90), says('Olá!')] });
    const team = await newWorkspace();
    const agent = { providerId: await connect(team, server), model: null };
    const other = await startChat({ team, agent });

    await chat.contactSays('Oi');

    expect(await other.contactSays('Oi')).toEqual(['Olá!']);
  });

  it('is not tried again once the team has taken the conversation', async () => {
    const takeOver = async () => {
      await chat.teamSays('Eu assumo.');
      return limited(0.1);
    };
    const chat = await startChat({ model: [takeOver] });

    await chat.send('Oi');
    await chat.turnsEnded(1);

    expect(await chat.delivered()).toEqual(['Eu assumo.']);
  });
});

describe('the fallback model', () => {
  const withFallback = (first, fallback) =>
    chatOn('openai', {
      agent: { fallbackModel: 'reserva' },
      model: ({ model }) => (model === 'reserva' ? fallback : first),
    });
  const modelsAsked = ({ requests }) => requests.map(({ model }) => model);

  it.each([
    ['too long a wait', limited(90), 1],
    ['an empty account', errs(429, { code: 'insufficient_quota' }), 1],
    ['a model that is gone', errs(404), 1],
    ['three server errors', errs(503), 3],
  ])('answers after %s, with no handoff', async (_what, failure, tries) => {
    const { chat, server } = await withFallback(failure, says('Olá!'));

    expect(await chat.contactSays('Oi')).toEqual(['Olá!']);
    expect(modelsAsked(server)).toEqual([...Array(tries).fill('modelo'), 'reserva']);
    expect(await chat.state()).toMatchObject({ status: 'AGENT', handoff: null });
  });

  it('is not asked while a short wait will do', async () => {
    const { chat, server } = await chatOn('openai', {
      agent: { fallbackModel: 'reserva' },
      model: [limited(0.1), says('Olá!')],
    });

    await chat.contactSays('Oi');

    expect(modelsAsked(server)).toEqual(['modelo', 'modelo']);
  });

  it('answers from another provider when the first is down', async () => {
    const team = await newWorkspace();
    const server = await startProvider('gemini', { model: [says('Olá!')] });
    const agent = { fallbackProviderId: await connect(team, server) };
    const chat = await startChat({ team, agent, model: [errs(401)] });

    expect(await chat.contactSays('Oi')).toEqual(['Olá!']);
  });

  it('that fails too leaves the team both causes', async () => {
    const { chat } = await withFallback(errs(401), errs(404));

    expect(await chat.contactSays('Oi')).toEqual([HOLDING_MESSAGE]);
    expect((await chat.state()).handoff.detail).toMatch(
      /chave de API.*reserva.*não tem esse modelo/,
    );
  });
});
