import { EventEmitter } from 'node:events';
import { Redis } from 'ioredis';
import { newId } from './ids.js';
import { isJsonObject, parseJson } from './text/json.js';
import type { Log } from './monitoring/log.js';

const CHANNEL_PREFIX = 'crivo:';
/** Every request waits for its rate to be counted, so a Redis that hangs must count as away. */
const COMMAND_TIMEOUT_MS = 500;
/** A connection that owes an answer for this long is replaced, since the network may have lost it. */
const SILENCE_MS = 3_000;

/**
 * Tells every node that something happened. A signal can be lost, so nothing that must arrive
 * depends on one. This node's own listeners are told directly, and go on working without Redis.
 */
export class Signals {
  private readonly nodeId = newId();
  private readonly listeners = new EventEmitter().setMaxListeners(0);
  private readonly redis: { publisher: Redis; subscriber: Redis } | undefined;
  private readonly pings: NodeJS.Timeout | undefined;

  constructor(
    redisUrl: string | undefined,
    private readonly log: Log,
  ) {
    if (redisUrl === undefined) return;
    this.redis = {
      publisher: this.connect(redisUrl, COMMAND_TIMEOUT_MS),
      subscriber: this.connect(redisUrl),
    };
    this.redis.subscriber.on('message', (channel, message) => this.receive(channel, message));
    this.redis.subscriber.on('ready', () => {
      for (const topic of this.listeners.eventNames()) this.subscribe(String(topic));
    });
    // It only listens, and would take a lost connection for a quiet one.
    const ping = (): void => void this.redis?.subscriber.ping().catch(alreadyLogged);
    this.pings = setInterval(ping, SILENCE_MS).unref();
  }

  /** For other uses of Redis. Its commands fail at once while Redis is away. */
  get connection(): Redis | undefined {
    return this.redis?.publisher;
  }

  /** `localPayload` is for this node's listeners, and never goes through Redis. */
  publish(topic: string, payload: unknown = null, localPayload: unknown = payload): void {
    this.listeners.emit(topic, localPayload);
    const message = JSON.stringify({ from: this.nodeId, payload });
    this.redis?.publisher.publish(CHANNEL_PREFIX + topic, message).catch(alreadyLogged);
  }

  /** Returns the function that stops listening. */
  listen<Payload>(topic: string, listener: (payload: Payload) => void): () => void {
    if (this.listeners.listenerCount(topic) === 0) this.subscribe(topic);
    this.listeners.on(topic, listener);
    return () => {
      this.listeners.off(topic, listener);
      if (this.listeners.listenerCount(topic) > 0) return;
      this.redis?.subscriber.unsubscribe(CHANNEL_PREFIX + topic).catch(alreadyLogged);
    };
  }

  close(): void {
    clearInterval(this.pings);
    this.redis?.publisher.disconnect();
    this.redis?.subscriber.disconnect();
  }

  private subscribe(topic: string): void {
    this.redis?.subscriber.subscribe(CHANNEL_PREFIX + topic).catch(alreadyLogged);
  }

  private receive(channel: string, message: string): void {
    const signal = parseJson(message);
    if (!isJsonObject(signal) || signal.from === this.nodeId) return;
    this.listeners.emit(channel.slice(CHANNEL_PREFIX.length), signal.payload);
  }

  private connect(redisUrl: string, commandTimeout?: number): Redis {
    // Signals are not queued while Redis is away: stale ones are worthless and would pile up.
    const redis = new Redis(redisUrl, {
      enableOfflineQueue: false,
      autoResubscribe: false,
      autoResendUnfulfilledCommands: false,
      commandTimeout,
      socketTimeout: SILENCE_MS,
    });
    let isReported = false;
    redis.on('ready', () => (isReported = false));
    redis.on('error', (err) => {
      if (!isReported) this.log.warn({ err }, 'Redis is unreachable; nodes catch up by polling');
      isReported = true;
    });
    return redis;
  }
}

/** A command fails when the connection is down, which the connection itself reports. */
function alreadyLogged(): void {}
