import { Webhook } from 'standardwebhooks';
import { describe, expect, it } from 'vitest';
import { HOLDING_MESSAGE, startChat } from '../support/chat.js';
import { Client } from '../support/client.js';
import * as api from '../support/generated/graphql.js';
import { held, upholdsSuspicions } from '../support/model.js';
import { serveProgram } from '../support/program.js';
import { storageSettings } from '../support/server.js';
import { startService } from '../support/service.js';
import { runSideBySide } from '../support/side-by-side.js';
import { SHORT_LEASES } from '../support/timings.js';

runSideBySide();

const LEAK = 'Ligue para (11) 98765-4321.';

const replies = (reply, fields) => ({ body: { reply, ...fields } });

/** A conversation with an external agent that gives these answers in order. */
async function startForwarded(answers, { forwarding, ...options } = {}) {
  const service = await startService((request, count) => {
    const answer = answers[count - 1];
    return typeof answer === 'function' ? answer(request) : answer;
  });
  const chat = await startChat({ ...options, agent: { kind: 'EXTERNAL' } });
  const input = { url: service.url, ...forwarding };
  const { secret } = await chat.team.change(api.SaveForwardingDocument, {
    agentId: chat.agentId,
    input,
  });
  return { chat, secret, requests: service.requests };
}

function verify(secret, { body, headers }) {
  return new Webhook(secret).verify(JSON.stringify(body), headers);
}

async function handoffOf(chat) {
  expect(await chat.delivered()).toEqual([HOLDING_MESSAGE]);
  return (await chat.state()).handoff;
}

describe('a message to an external agent', () => {
  it('is forwarded screened and signed, and the reply is delivered', async () => {
    const { chat, secret, requests } = await startForwarded([replies('Olá!'), replies('Temos.')], {
      guardrails: [{ kind: 'INPUT_HTML', action: 'STRIP' }],
      conversation: { contact: { externalId: '7' } },
    });

    await chat.contactSays('Oi');
    expect(await chat.contactSays('<i>Tem caneca?</i>')).toEqual(['Temos.']);

    expect(verify(secret, requests[1])).toMatchObject({
      conversationId: chat.id,
      contact: { externalId: '7' },
      message: 'Tem caneca?',
      history: [
        { role: 'contact', text: 'Oi' },
        { role: 'agent', text: 'Olá!' },
      ],
      attempt: 1,
      guidance: null,
    });
  });

  it.each([
    ['TEST', true],
    ['LIVE', false],
  ])('from a %s conversation says whether it is a test', async (mode, test) => {
    const { chat, requests } = await startForwarded([replies('Olá!')], { conversation: { mode } });
    await chat.contactSays('Oi');

    expect(requests[0].body).toMatchObject({ mode, test });
  });

  it('is signed with the new secret after a replacement', async () => {
    const { chat, secret, requests } = await startForwarded([replies('Olá!')]);
    const replaced = await chat.team.change(api.ReplaceForwardingSecretDocument, {
      agentId: chat.agentId,
    });

    await chat.contactSays('Oi');

    expect(verify(replaced.secret, requests[0]).message).toBe('Oi');
    expect(() => verify(secret, requests[0])).toThrow('No matching signature');
  });

  it('is not forwarded when the pre-decision takes it', async () => {
    const rules = [{ when: 'Pede uma pessoa', keywords: ['atendente'], route: 'TEAM' }];
    const { chat, requests } = await startForwarded([], { rules });

    expect(await chat.contactSays('Quero um atendente')).toEqual([HOLDING_MESSAGE]);
    expect(requests).toEqual([]);
  });
});

describe("an external agent's reply", () => {
  it('is withheld and asked for again, with guidance and another id', async () => {
    const { chat, requests } = await startForwarded([replies(LEAK), replies('Não posso.')], {
      enforce: ['OUTPUT_PHONE'],
    });

    expect(await chat.contactSays('Qual o celular?')).toEqual(['Não posso.']);

    const [first] = await chat.reviews();
    expect(requests[1].body.attempt).toBe(2);
    expect(requests[1].body.guidance).toContain(first.findings[0].guidance);
    expect(requests[1].headers['webhook-id']).not.toBe(requests[0].headers['webhook-id']);
  });

  it('goes to the team when the rerun fails too', async () => {
    const { chat } = await startForwarded([replies(LEAK), replies(LEAK)], {
      enforce: ['OUTPUT_PHONE'],
    });

    await chat.contactSays('Qual o celular?');

    expect((await handoffOf(chat)).reason).toBe('REPLY_REJECTED');
  });

  it('may rest on its sources', async () => {
    const answer = replies('Custa R$ 49,90.', { sources: ['Caneca: R$ 49,90'] });
    const { chat } = await startForwarded([answer], {
      enforce: ['OUTPUT_UNGROUNDED'],
      judge: upholdsSuspicions,
    });

    expect(await chat.contactSays('Quanto custa?')).toEqual(['Custa R$ 49,90.']);
  });

  it.each([
    ['Vou chamar a equipe.', 'Vou chamar a equipe.'],
    [undefined, HOLDING_MESSAGE],
  ])('may ask for the team, with the words %s', async (reply, delivered) => {
    const { chat } = await startForwarded([replies(reply, { handOff: true })]);

    expect(await chat.contactSays('Oi')).toEqual([delivered]);
    expect(await chat.state()).toMatchObject({
      status: 'WAITING_TEAM',
      handoff: { reason: 'AGENT_REQUEST' },
    });
  });

  it('is dropped when the team took over meanwhile', async () => {
    const answer = held(replies('Tarde demais.'));
    const { chat } = await startForwarded([answer]);
    await chat.send('Oi');
    await answer.reached;

    await chat.teamSays('Eu assumo.');
    answer.release();

    await chat.turnsEnded(1);
    expect(await chat.delivered()).toEqual(['Eu assumo.']);
  });
});

describe('an external agent that fails', () => {
  it.each([
    ['an error', { status: 500 }, 'HTTP 500'],
    ['a page', { body: '<html>' }, '"reply"'],
    ['an empty reply', replies('  '), '"reply"'],
    ['a wrong field', replies('Olá!', { handOff: 'não' }), '"handOff"'],
    ['a dropped connection', 'hang up', 'caiu'],
  ])('with %s is asked once, and the team is told why', async (_what, answer, cause) => {
    const { chat, requests } = await startForwarded([answer]);

    await chat.contactSays('Oi');

    expect(await handoffOf(chat)).toEqual({
      reason: 'EXTERNAL_AGENT',
      detail: expect.stringContaining(cause),
    });
    expect(requests).toHaveLength(1);
  });

  it('to answer in time is a handoff', async () => {
    const { chat } = await startForwarded([held(replies('Olá!'))], {
      forwarding: { timeoutMs: 200 },
    });

    await chat.contactSays('Oi');

    expect((await handoffOf(chat)).detail).toContain('não respondeu a tempo');
  });

  it.each([
    ['it did not take the message', { status: 503 }, {}],
    ['it is idempotent', 'hang up', { idempotent: true }],
  ])('is asked again under the same id when %s', async (_when, answer, forwarding) => {
    const { chat, requests } = await startForwarded([answer, replies('Olá!')], { forwarding });

    expect(await chat.contactSays('Oi')).toEqual(['Olá!']);
    expect(requests[1].headers['webhook-id']).toBe(requests[0].headers['webhook-id']);
  });

  it('to show the result that it redirected to is not asked again', async () => {
    const redirect = { status: 303, headers: { location: '/resultado' } };
    const { chat, requests } = await startForwarded([redirect, { status: 503 }, replies('Olá!')]);

    await chat.contactSays('Agende');

    expect((await handoffOf(chat)).detail).toContain('HTTP 503');
    expect(requests.map(({ method }) => method)).toEqual(['POST', 'GET']);
  });

  it('to have an address is a handoff', async () => {
    const chat = await startChat({ agent: { kind: 'EXTERNAL' } });

    await chat.contactSays('Oi');

    expect((await handoffOf(chat)).detail).toContain('não tem um endereço');
  });
});

describe('on a server of its own', () => {
  const CRIVO_ADMIN_KEY = 'a-key-for-the-forwarding-tests-0123456789';

  it('a private address that is not allowed is never called', async () => {
    const { url } = await serveProgram({ ...(await storageSettings()), CRIVO_ADMIN_KEY });
    const { chat, requests } = await startForwarded([], { team: new Client(url, CRIVO_ADMIN_KEY) });

    await chat.contactSays('Oi');

    expect((await handoffOf(chat)).detail).toContain('CRIVO_ALLOWED_HOSTS');
    expect(requests).toEqual([]);
  });

  it('a crash while the agent works does not make it act twice', async () => {
    const settings = {
      ...(await storageSettings()),
      ...SHORT_LEASES,
      CRIVO_ADMIN_KEY,
      CRIVO_ALLOWED_HOSTS: '127.0.0.1',
    };
    const first = await serveProgram(settings);
    const answer = held(replies('Agendado.'));
    const team = new Client(first.url, CRIVO_ADMIN_KEY);
    const { chat, requests } = await startForwarded([answer], { team });
    await chat.send('Agende');
    await answer.reached;

    await first.stop('SIGKILL');
    const { url } = await serveProgram(settings);
    chat.team = chat.contact = new Client(url, CRIVO_ADMIN_KEY);

    await chat.turnsEnded(1, { timeout: 90_000 });
    expect((await handoffOf(chat)).detail).toContain('pode já ter agido');
    expect(requests).toHaveLength(1);
  });
});
