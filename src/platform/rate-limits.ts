import type { Redis } from 'ioredis';
import {
  RateLimiterMemory,
  RateLimiterRedis,
  RateLimiterRes,
  type RateLimiterAbstract,
} from 'rate-limiter-flexible';
import { RateLimited } from './errors.js';
import { sha256 } from './secrets/secrets.js';

export interface RateLimit {
  /** Keeps its counts apart from those of other limits. */
  name: string;
  count: number;
  seconds: number;
  /** Names the limit, for whoever passes it. */
  message: string;
}

/** Counts in Redis, so that nodes share the counts, and in this process while Redis is away. */
export class RateLimits {
  private readonly limiters = new Map<string, RateLimiterAbstract>();

  constructor(private readonly redis: Redis | undefined) {}

  /** Counts one use, and throws RateLimited past the limit. */
  async spend(limit: RateLimit, key: string): Promise<void> {
    try {
      // Hashed, since a key may be an address or an e-mail.
      await this.limiterFor(limit).consume(sha256(key));
    } catch (refusal) {
      if (!(refusal instanceof RateLimiterRes)) throw refusal;
      throw new RateLimited(limit.message, Math.max(1, Math.ceil(refusal.msBeforeNext / 1_000)));
    }
  }

  /** Takes back a use that turned out not to be one that the limit is for. */
  async refund(limit: RateLimit, key: string): Promise<void> {
    await this.limiterFor(limit).reward(sha256(key));
  }

  async reset(limit: RateLimit, key: string): Promise<void> {
    await this.limiterFor(limit).delete(sha256(key));
  }

  private limiterFor({ name, count, seconds }: RateLimit): RateLimiterAbstract {
    const existing = this.limiters.get(name);
    if (existing) return existing;

    const options = { keyPrefix: `crivo:rate:${name}`, points: count, duration: seconds };
    const local = new RateLimiterMemory(options);
    const shared = {
      storeClient: this.redis,
      insuranceLimiter: local,
      rejectIfRedisNotReady: true,
    };
    const limiter = this.redis ? new RateLimiterRedis({ ...options, ...shared }) : local;
    this.limiters.set(name, limiter);
    return limiter;
  }
}
