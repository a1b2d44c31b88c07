import { describe, expect, it } from 'vitest';
import { dialogueOf, says } from '../../support/model.js';
import { runSideBySide } from '../../support/side-by-side.js';
import { DIALECTS, startNumber } from '../../support/whatsapp/number.js';

runSideBySide();

// Each of these waits out a channel's default quiet period.
describe.concurrent.each(DIALECTS)('a webhook from $type', (dialect) => {
  it('gives five short messages in a burst one reply, in which the last counts', async () => {
    const burst = ['oi', 'quero marcar', 'amanhã', 'às 14h', 'não, 15h'];
    const number = await startNumber(dialect, {
      agent: { quietMs: null },
      model: [says('15h, então.')],
    });

    for (const text of burst) await number.contactWrites(text);
    await number.settled();

    expect(dialogueOf(number.model.requests[0])).toEqual(burst.map((text) => `user: ${text}`));
    expect(number.texts).toEqual(['15h, então.']);
  });

  it('puts a burst back in the order in which it was written', async () => {
    const number = await startNumber(dialect, {
      agent: { quietMs: null },
      model: [says('Certo.')],
    });

    await number.contactWrites('não, 15h', { at: Date.now() - 2_000 });
    await number.contactSays('às 14h', { at: Date.now() - 5_000 });

    expect(dialogueOf(number.model.requests[0])).toEqual(['user: às 14h', 'user: não, 15h']);
  });
});
