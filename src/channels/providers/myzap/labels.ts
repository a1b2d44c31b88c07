/** Only one fork has these routes. On the others, each call ends as UNSUPPORTED. */
import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { ChannelError } from '../../channel-error.js';
import type { Label, Labels } from '../../provider.js';
import { callMyZap } from './client.js';
import type { MyZapLine } from './settings.js';

/** MyZap answers before WhatsApp has made a label, so it may be missing from the first list. */
const PAUSES_BEFORE_LISTING_MS = [0, 300, 1_000];

const labelList = z.array(
  z.object({ id: z.union([z.string(), z.number()]).transform(String), name: z.string() }),
);

async function list(line: MyZapLine): Promise<Label[]> {
  // The list really is under this key.
  const { token } = await callMyZap(line, { path: '/getAllLabels' });
  const parsed = labelList.safeParse(token);
  if (!parsed.success) throw new ChannelError('NO_ANSWER');
  return parsed.data;
}

export const labels: Labels<MyZapLine> = {
  list,

  async create(line, name) {
    await callMyZap(line, { path: '/addNewLabel', body: { name }, isSend: true });
    for (const pause of PAUSES_BEFORE_LISTING_MS) {
      await sleep(pause);
      const made = (await list(line)).findLast((label) => label.name === name);
      if (made) return made;
    }
    throw new ChannelError('NO_ANSWER');
  },

  async apply(line, party, labelId, change) {
    const actions = [{ labelId, type: change }];
    await callMyZap(line, { path: '/addOrRemoveLabels', to: party, body: { actions } });
  },
};
