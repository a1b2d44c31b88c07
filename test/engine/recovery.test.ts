import { describe, expect, it } from 'vitest';
import { Chat, HOLDING_MESSAGE, startChat } from '../support/chat.js';
import { Client } from '../support/client.js';
import { calls, held, passes, says, toolResultsOf } from '../support/model.js';
import { serveProgram } from '../support/program.js';
import { serverSettings, sharedServer, sql } from '../support/server.js';
import { bookingTrigger, startService } from '../support/service.js';
import { runSideBySide } from '../support/side-by-side.js';
import { SHORT_LEASES } from '../support/timings.js';

runSideBySide();

const ADMIN_KEY = 'key-for-this-test';
const book = (hora) => calls('agendar', { hora });

describe('a server that is killed mid-turn', () => {
  it('finishes each turn after a restart, with one reply and no repeated write', async () => {
    const settings = { ...(await serverSettings()), ...SHORT_LEASES, CRIVO_ADMIN_KEY: ADMIN_KEY };
    const first = await serveProgram(settings);
    const team = new Client(first.url, ADMIN_KEY);
    const [inWrite, inKeyedWrite, inModel, inJudge] = [held({}), held({}), held(), held()];

    const plain = await startService(inWrite);
    const keyed = await startService((_request, count) => (count === 1 ? inKeyedWrite() : {}));
    const prompt = await startService({ body: 'reserva 77' });
    const chats = {
      duringWrite: await startChat({
        team,
        triggers: [bookingTrigger(plain, { timeoutMs: 60_000 })],
        model: [book('14h'), says('Vou verificar.')],
      }),
      duringKeyedWrite: await startChat({
        team,
        triggers: [bookingTrigger(keyed, { timeoutMs: 60_000, idempotent: true })],
        model: [book('14h'), says('Agendado.')],
      }),
      afterWrite: await startChat({
        team,
        triggers: [bookingTrigger(prompt)],
        model: [book('14h'), inModel, says('Reserva 77 feita.')],
      }),
      duringReview: await startChat({
        team,
        enforce: ['OUTPUT_BREAKS_RULE'],
        model: [says('Único rascunho.')],
        judge: [inJudge, passes],
      }),
    };
    for (const chat of Object.values(chats)) await chat.send('Marque às 14h');
    await Promise.all([inWrite, inKeyedWrite, inModel, inJudge].map((step) => step.reached));
    // The draft is stored while the judge is asked, so one more round trip lets that finish.
    await chats.duringReview.state();

    await first.stop('SIGKILL');
    const { url } = await serveProgram(settings);
    const delivered = {};
    for (const [name, chat] of Object.entries<Chat>(chats)) {
      chat.team = chat.contact = new Client(url, ADMIN_KEY);
      await chat.turnsEnded(1, { timeout: 60_000, interval: 250 });
      delivered[name] = await chat.delivered();
    }

    expect(delivered).toEqual({
      duringWrite: ['Vou verificar.'],
      duringKeyedWrite: ['Agendado.'],
      afterWrite: ['Reserva 77 feita.'],
      duringReview: ['Único rascunho.'],
    });
    expect([plain.requests.length, prompt.requests.length]).toEqual([1, 1]);
    expect(await chats.duringWrite.runs()).toMatchObject([{ status: 'UNCONFIRMED' }]);
    expect(toolResultsOf(chats.afterWrite.model.requests[2])).toEqual(['reserva 77']);
    const keys = keyed.requests.map(({ headers }) => headers['idempotency-key']);
    expect(keys).toEqual([keys[0], keys[0]]);
  }, 240_000);
});

describe('a worker that stalls past its lease', () => {
  /** Another worker finds the lease run out, as it would on another node. */
  async function takeTurnOver(chat, { claimsSoFar = 1 } = {}) {
    await sql(
      `update turn set leased_until = now() - interval '1 second', claims = ? + 1
       where conversation_id = ?`,
      [claimsSoFar, chat.id],
    );
    await (await sharedServer()).services.turns.run({ key: chat.id });
    await chat.turnsEnded(1);
  }

  it.each([
    ['reply', says('Resposta atrasada')],
    ['write', book('14h')],
  ])('cannot %s once it goes on', async (_name, late) => {
    const service = await startService();
    const stalled = held(late);
    const chat = await startChat({
      triggers: [bookingTrigger(service)],
      model: [stalled, says('Resposta do outro'), says('Próxima')],
    });

    await chat.send('Oi');
    await stalled.reached;
    await takeTurnOver(chat);
    stalled.release();
    // This turn's job runs only after the stalled worker's has ended.
    await chat.contactSays('E agora?');

    expect(await chat.delivered()).toEqual(['Resposta do outro', 'Próxima']);
    expect(service.requests).toEqual([]);
  });

  it('is followed by a handoff once the turn has broken five workers', async () => {
    const stalled = held(says('Resposta atrasada'));
    const chat = await startChat({ model: [stalled] });

    await chat.send('Oi');
    await stalled.reached;
    await takeTurnOver(chat, { claimsSoFar: 5 });

    expect(await chat.delivered()).toEqual([HOLDING_MESSAGE]);
    expect((await chat.state()).handoff.reason).toBe('INTERNAL_ERROR');
  });
});

it('answers a message whose job was lost', async () => {
  const chat = await startChat({ model: [says('Achei sua mensagem.')] });
  await chat.setStatus('WAITING_TEAM');
  await chat.send('Oi');

  await sql(`update conversation set status = 'AGENT' where id = ?`, [chat.id]);
  await expect.poll(() => chat.delivered()).toEqual(['Achei sua mensagem.']);
});
