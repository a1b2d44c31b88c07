import { clientNetworkOf } from '../../platform/client-network.js';
import type { LimitsConfig } from '../../platform/config.js';
import type { RateLimit, RateLimits } from '../../platform/rate-limits.js';
import type { Caller } from '../../workspaces/caller.js';
import type { Conversation } from '../conversation.js';

function visitorLimit(name: string, count: number, seconds: number, what: string): RateLimit {
  const message = `The webchat's rate limit is ${count.toLocaleString('en-US')} ${what}.`;
  return { name: `visitor-${name}`, count, seconds, message };
}

/** By agent, since carriers put many people behind one address, and they visit different sites. */
function visitorOf(agentId: string, { address }: Caller): string {
  return `${agentId} ${clientNetworkOf(address)}`;
}

/** What a visitor may do costs the business model calls, so it is counted apart from requests. */
export class VisitorRates {
  private readonly starts: RateLimit;
  private readonly inConversation: RateLimit;
  private readonly fromAddress: RateLimit;

  constructor(
    private readonly rateLimits: RateLimits,
    readonly limits: LimitsConfig,
  ) {
    this.starts = visitorLimit(
      'starts',
      limits.visitorConversations,
      3_600,
      'new conversations an hour from one address',
    );
    this.inConversation = visitorLimit(
      'conversation',
      limits.visitorMessages,
      60,
      'messages a minute in one conversation',
    );
    this.fromAddress = visitorLimit(
      'address',
      limits.visitorMessagesPerAddress,
      60,
      'messages a minute from one address',
    );
  }

  countStart(agentId: string, caller: Caller): Promise<void> {
    return this.rateLimits.spend(this.starts, visitorOf(agentId, caller));
  }

  /** In this order, so that one flooded conversation does not silence the rest of its address. */
  async countMessage({ id, agentId }: Conversation, caller: Caller): Promise<void> {
    await this.rateLimits.spend(this.inConversation, id);
    await this.rateLimits.spend(this.fromAddress, visitorOf(agentId, caller));
  }
}
