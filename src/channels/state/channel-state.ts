import { defineEnum } from '../../platform/graphql/decorators.js';
import type { ChannelProblem } from '../channel-error.js';

export const ChannelState = defineEnum('ChannelState', 'Whether a channel works, or why not.', {
  CONNECTED: 'The number is on WhatsApp, and its messages come here.',
  UNKNOWN: 'The provider has not been asked yet.',
  NOT_SET_UP: "The provider's webhook is not known to point here.",
  MUST_RECONNECT:
    'The secret or the instance changed, and messages do not get in until `channelConnect`.',
  DISCONNECTED: 'The number is not connected to WhatsApp. On a gateway, scan its QR code.',
  CREDENTIALS_REFUSED: "The provider refuses the integration's credentials.",
  RESTRICTED: 'The account or the number is restricted, banned or unpaid.',
  UNREACHABLE: 'The provider gave no usable answer.',
});
export type ChannelState = keyof typeof ChannelState;

export type WebhookState = 'SET' | 'NOT_SET_UP' | 'MUST_RECONNECT';

/** What the provider last said of the number. */
export type NumberState = Exclude<ChannelState, WebhookState>;

const STATE_OF_PROBLEM: Partial<Record<ChannelProblem, NumberState>> = {
  DISCONNECTED: 'DISCONNECTED',
  CREDENTIALS: 'CREDENTIALS_REFUSED',
  ACCOUNT_RESTRICTED: 'RESTRICTED',
  PAYMENT_REQUIRED: 'RESTRICTED',
};

export function stateOfProblem(problem: ChannelProblem): NumberState {
  return STATE_OF_PROBLEM[problem] ?? 'UNREACHABLE';
}

/** The number's fault comes first, since no webhook helps while it lasts. */
export function stateOf(channel: {
  numberState: NumberState;
  webhookState: WebhookState;
}): ChannelState {
  const { numberState, webhookState } = channel;
  const hasFault = numberState !== 'CONNECTED' && numberState !== 'UNKNOWN';
  return hasFault || webhookState === 'SET' ? numberState : webhookState;
}
