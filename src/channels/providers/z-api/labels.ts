import { z } from 'zod';
import type { Labels } from '../../provider.js';
import { addressOf, callZApi, putChange } from './client.js';
import type { ZApiLine } from './settings.js';

const labelId = z.union([z.string().min(1), z.number()]).transform(String);

export const labels: Labels<ZApiLine> = {
  list(line) {
    const answer = z.array(z.object({ id: labelId, name: z.string().catch('') }));
    return callZApi(line, { method: 'GET', path: '/tags', answer });
  },

  async create(line, name) {
    const { id } = await callZApi(line, {
      method: 'POST',
      path: '/business/create-tag',
      body: { name },
      answer: z.object({ id: labelId }),
      // A second try would make a second label.
      isSend: true,
    });
    return { id, name };
  },

  async apply(line, party, id, change) {
    const chat = encodeURIComponent(addressOf(party));
    await putChange(line, `/chats/${chat}/tags/${encodeURIComponent(id)}/${change}`);
  },
};
