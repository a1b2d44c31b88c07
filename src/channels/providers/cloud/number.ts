import { z } from 'zod';
import { faultOf, type Fault } from '../../../platform/reasons/reasons.js';
import { ChannelError } from '../../channel-error.js';
import { optionalText } from '../fields.js';
import { getObject } from './client.js';
import type { CloudLine } from './settings.js';

const OFFLINE_STATUSES = ['PENDING', 'DISCONNECTED', 'MIGRATED', 'DELETED'];

const phoneNumber = z.object({
  display_phone_number: z.string().regex(/^[\d+() -]{8,32}$/),
  status: optionalText,
});

/** Says which number the line is, or throws if it could not send. */
export async function testNumber(line: CloudLine): Promise<Fault> {
  const answer = await getObject(line, line.config.phoneNumberId, {
    fields: 'display_phone_number,status',
  }).catch((error: unknown) => {
    // The id is all that can be wrong with this request.
    const isUnknownId = error instanceof ChannelError && error.problem === 'REFUSED';
    throw isUnknownId ? new ChannelError('CREDENTIALS', error.code) : error;
  });

  const number = phoneNumber.safeParse(answer).data;
  if (!number) throw new ChannelError('NO_ANSWER');
  if (number.status === 'BANNED') throw new ChannelError('ACCOUNT_RESTRICTED', number.status);
  if (OFFLINE_STATUSES.includes(number.status ?? '')) {
    throw new ChannelError('DISCONNECTED', number.status);
  }
  return faultOf('NUMBER_CONNECTED_AS', { number: number.display_phone_number });
}
