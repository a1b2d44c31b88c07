import { z } from 'zod';
import { ChannelError } from '../../channel-error.js';
import type { Labels } from '../../provider.js';
import { optionalText } from '../fields.js';
import { callEvolution, jidOf } from './client.js';
import { isConnected } from './instance.js';
import type { EvolutionLine } from './settings.js';

const labelsReply = z.array(z.object({ id: optionalText, name: optionalText }));

export const labels: Labels<EvolutionLine> = {
  async list(line) {
    const found = await callEvolution(line, { path: '/label/findLabels' }, labelsReply);
    return found.flatMap(({ id, name }) => (id && name ? [{ id, name }] : []));
  },

  async apply(line, party, labelId, action) {
    const body = { number: jidOf(party), labelId, action };
    try {
      await callEvolution(line, { path: '/label/handleLabel', body }, z.object({}));
    } catch (error) {
      if (!(error instanceof ChannelError) || error.code !== 'HTTP 404') throw error;
      // Either the instance or the contact is unknown. The probe throws if it is the instance.
      const problem = (await isConnected(line)) ? 'UNDELIVERABLE' : 'DISCONNECTED';
      throw new ChannelError(problem, error.code);
    }
  },
};
