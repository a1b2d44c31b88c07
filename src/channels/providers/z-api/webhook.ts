import { isJsonObject } from '../../../platform/text/json.js';
import {
  connectionNotice,
  forAnotherNumber,
  ignored,
  unknownPayload,
  type ChannelEvent,
  type Skipped,
} from '../../channel-event.js';
import { optionalText } from '../fields.js';
import { readMessage } from './message.js';
import { readDelivery, readStatuses } from './receipts.js';
import type { ZApiLine } from './settings.js';

export function read({ config }: ZApiLine, payload: unknown): (ChannelEvent | Skipped)[] {
  if (!isJsonObject(payload)) return [unknownPayload('not an object')];

  // The secret in the URL has let the call in, so a missing id is no reason to lose a message.
  const instanceId = optionalText.parse(payload.instanceId);
  if (instanceId && instanceId !== config.instanceId) return [forAnotherNumber()];

  const type = optionalText.parse(payload.type) ?? '';
  switch (type) {
    case 'ReceivedCallback':
      return [readMessage(payload)];
    case 'DeliveryCallback':
      return [readDelivery(payload)];
    case 'MessageStatusCallback':
      return readStatuses(payload);
    case 'ConnectedCallback':
    case 'DisconnectedCallback':
      return [connectionNotice(type)];
    case 'PresenceChatCallback':
      return [ignored(type)];
    default:
      return [unknownPayload(/^[a-z]{1,32}Callback$/i.test(type) ? type : 'no known type')];
  }
}
