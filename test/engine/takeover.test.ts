import { describe, expect, it } from 'vitest';
import { startChat } from '../support/chat.js';
import { DeleteConversationDocument } from '../support/generated/graphql.js';
import { calls, dialogueOf, errs, fails, held, passes, says, systemOf } from '../support/model.js';
import { bookingTrigger, startService } from '../support/service.js';

async function takeOverAt(chat, step, takeOver = () => chat.teamSays('Eu assumo.')) {
  await chat.send('Oi');
  await step.reached;
  await takeOver();
  step.release();
  await chat.turnsEnded(1);
}

describe('a takeover during a turn', () => {
  it('stops the reply that the model is writing', async () => {
    const writing = held(says('Resposta do agente'));
    const chat = await startChat({ model: [writing] });

    await takeOverAt(chat, writing);
    expect(await chat.delivered()).toEqual(['Eu assumo.']);
  });

  it.each([
    ['passes', passes],
    ['fails', fails('OUTPUT_BREAKS_RULE')],
  ])('discards a draft that then %s its review, with no rerun', async (_name, verdict) => {
    const judging = held(verdict);
    const chat = await startChat({
      enforce: ['OUTPUT_BREAKS_RULE'],
      model: [says('Resposta do agente')],
      judge: [judging],
    });

    await takeOverAt(chat, judging);
    expect(await chat.delivered()).toEqual(['Eu assumo.']);
    expect(await chat.outcomes()).toEqual(['DISCARDED']);
  });

  it('stops a write that the model then asks for', async () => {
    const service = await startService();
    const calling = held(calls('agendar', { hora: '14h' }));
    const chat = await startChat({ triggers: [bookingTrigger(service)], model: [calling] });

    await takeOverAt(chat, calling);
    expect(service.requests).toEqual([]);
  });

  it('records a write that had already left, for the team and for later turns', async () => {
    const booking = held({ body: 'agendado' });
    const chat = await startChat({
      triggers: [bookingTrigger(await startService(booking))],
      model: (request) =>
        dialogueOf(request).length === 1 ? calls('agendar', { hora: '14h' }) : says('Ok.'),
    });

    await takeOverAt(chat, booking);
    expect(await chat.delivered()).toEqual(['Eu assumo.']);
    expect((await chat.state()).writes).toEqual([{ triggerName: 'agendar', status: 'SUCCEEDED' }]);

    await chat.setStatus('AGENT');
    await chat.contactSays('E aí?');
    expect(dialogueOf(chat.model.requests.at(-1))).toContain('tool: agendado');
  });

  it('stops a background write that has not happened yet', async () => {
    const refusing = held({ status: 429 });
    const service = await startService(refusing);
    const chat = await startChat({
      triggers: [bookingTrigger(service, {}, { interpretResponse: false })],
      model: [calls('agendar', { hora: '14h' }), says('Pedi.')],
    });

    await chat.contactSays('Marque');
    await refusing.reached;
    await chat.teamSays('Eu agendo.');
    refusing.release();

    await expect
      .poll(async () => (await chat.state()).writes)
      .toMatchObject([{ status: 'FAILED' }]);
    expect(service.requests).toHaveLength(1);
  });

  it('stops the holding message of a model that then fails', async () => {
    const failing = held(errs(400));
    const chat = await startChat({ model: [failing] });

    await takeOverAt(chat, failing);
    expect(await chat.delivered()).toEqual(['Eu assumo.']);
    expect(await chat.state()).toMatchObject({ status: 'TEAM', tags: [] });
  });

  it('counts even when the team has already given the conversation back', async () => {
    const writing = held(says('Resposta velha'));
    const chat = await startChat({ model: [writing] });

    await takeOverAt(chat, writing, async () => {
      await chat.teamSays('Já respondi.');
      await chat.setStatus('AGENT');
    });
    expect(await chat.delivered()).toEqual(['Já respondi.']);
  });

  it('ends a waiting request with no reply when the conversation is deleted', async () => {
    const writing = held(says('Tarde demais'));
    const chat = await startChat({ model: [writing] });

    const replies = chat.contactSays('Oi');
    await writing.reached;
    await chat.team.change(DeleteConversationDocument, { id: chat.id });
    writing.release();

    expect(await replies).toEqual([]);
  }, 45_000);
});

describe('a conversation that comes back from the team', () => {
  it('gives the agent what the team wrote, and says that the handoff is over', async () => {
    const chat = await startChat({ model: [errs(400), says('Posso ajudar em algo mais?')] });
    await chat.contactSays('Quero trocar');
    expect(await chat.contactSays('Alô?')).toEqual([]);
    await chat.teamSays('Troca feita.');

    expect(await chat.setStatus('AGENT')).toMatchObject({ tags: [], assignee: null });
    await chat.contactSays('Obrigado');

    const [first, next] = chat.model.requests;
    expect(systemOf(first)).not.toContain('handoff is over');
    expect(systemOf(next)).toContain('handoff is over');
    expect(dialogueOf(next).slice(-3)).toEqual([
      'user: Alô?',
      'assistant: [Equipe] Troca feita.',
      'user: Obrigado',
    ]);
  });

  it('has its unanswered messages answered at once', async () => {
    const chat = await startChat({ model: [says('Desculpe a demora!')] });
    await chat.setStatus('WAITING_TEAM');
    await chat.contactSays('Tem alguém aí?');

    await chat.setStatus('AGENT');
    await expect.poll(() => chat.delivered()).toEqual(['Desculpe a demora!']);
  });
});
