import { contactTokenEnder } from '../conversations/contacts/contact-tokens.js';
import type { Signals } from '../platform/signals.js';
import { Grants } from '../workspaces/grants/grants.js';
import { keyGrants } from '../workspaces/grants/key-grants.js';
import { invitationGrants, resetGrants } from '../workspaces/grants/token-grants.js';
import { forwardingGrants } from '../external-agents/forwarding-grants.js';
import { webhookGrants } from '../event-webhooks/webhook-grants.js';

/** Every kind of grant, for the members' service and for a restore. */
export function allGrants(signals: Pick<Signals, 'publish'>): Grants {
  const sources = [
    keyGrants(signals),
    webhookGrants,
    forwardingGrants,
    invitationGrants,
    resetGrants,
  ];
  return new Grants(sources, contactTokenEnder(signals), signals);
}
