/** The rate of requests, which HTTP, WebSocket and REST count together. */
import { clientNetworkOf } from '../platform/client-network.js';
import type { LimitsConfig } from '../platform/config.js';
import { Refusal } from '../platform/errors.js';
import type { RateLimit } from '../platform/rate-limits.js';
import type { Actor } from '../workspaces/actor.js';
import type { Caller } from '../workspaces/caller.js';
import type { ApiDependencies } from './dependencies.js';

export interface Requester {
  actor: Actor;
  caller: Caller;
}

function perMinute(name: string, count: number, whose: string): RateLimit {
  const message = `The rate limit is ${count.toLocaleString('en-US')} requests a minute for ${whose}.`;
  return { name, count, seconds: 60, message };
}

function rateOf(limits: LimitsConfig, { actor, caller }: Requester): [RateLimit, key: string] {
  switch (actor.kind) {
    case 'staff':
      return [perMinute('credential', limits.ratePerCredential, 'a credential'), actor.id];
    case 'contact':
      return [perMinute('contact', limits.ratePerContact, 'a contact token'), actor.conversationId];
    case 'anonymous':
      return [
        perMinute('address', limits.ratePerAddress, 'an address with no valid credential'),
        clientNetworkOf(caller.address),
      ];
  }
}

export async function countRequests(
  { rateLimits, limits }: ApiDependencies,
  requester: Requester,
  count: number,
): Promise<void> {
  const [limit, key] = rateOf(limits, requester);
  await Promise.all(Array.from({ length: count }, () => rateLimits.spend(limit, key)));
}

/** Tells who is behind a request and counts it. A wrong credential counts against its address. */
export async function identifyAndCount(
  deps: ApiDependencies,
  authorization: unknown,
  caller: Caller,
): Promise<Requester> {
  const actor = await deps.credentials.identify(authorization).catch(async (error: unknown) => {
    if (error instanceof Refusal) {
      await countRequests(deps, { actor: { kind: 'anonymous' }, caller }, 1);
    }
    throw error;
  });
  await countRequests(deps, { actor, caller }, 1);
  return { actor, caller };
}
