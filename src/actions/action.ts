import type { z } from 'zod';
import type { IntegrationType, OpenIntegration } from '../integrations/integration-types.js';
import { defineEnum } from '../platform/graphql/decorators.js';
import type { JsonObject } from '../platform/json.js';
import type { OutboundHttp } from '../platform/outbound/http.js';
import type { Surroundings } from './templates.js';

export const ActionType = defineEnum('ActionType', 'What a trigger is bound to.', {
  WEBHOOK: 'An HTTP request.',
  NATIVE: 'A rich message in the reply.',
  CRM: 'The built-in contacts.',
  GOOGLE_CALENDAR: 'Google Calendar.',
  KNOWLEDGE: "The workspace's documents.",
  META_ADS: "Meta's Conversions API.",
  CHAT_INTEGRATION: 'The Chatcenter.',
  CATALOG: 'The built-in products and cart.',
  FEEGOW: 'Feegow clinic management.',
  Z_API: 'Chats at Z-API.',
  MY_ZAP: 'Chats at MyZap.',
  EVOLUTION: 'Chats at Evolution API.',
});
export type ActionType = keyof typeof ActionType;

export const ActionEffect = defineEnum('ActionEffect', 'What an action does to the world.', {
  READ: 'Changes nothing, so it may be repeated.',
  WRITE: 'Changes something, so it never happens twice.',
});
export type ActionEffect = keyof typeof ActionEffect;

/** `text` is what the model reads, so it holds no secret and no stack trace. */
export interface ActionResult {
  status: 'SUCCEEDED' | 'FAILED' | 'UNCONFIRMED';
  text: string;
  /** Whether the same call could work a moment later. */
  isTransient: boolean;
}

export function succeeded(text: string): ActionResult {
  return { status: 'SUCCEEDED', text, isTransient: false };
}

/** The action surely did not happen. */
export function failed(text: string, { isTransient = false } = {}): ActionResult {
  return { status: 'FAILED', text, isTransient };
}

/** The action may or may not have happened. */
export function unconfirmed(text: string, { isTransient = true } = {}): ActionResult {
  return { status: 'UNCONFIRMED', text, isTransient };
}

/** The JSON Schema of what an action reads from a call. */
export interface InputSchema extends JsonObject {
  type: 'object';
  properties: Record<string, JsonObject>;
  required: string[];
}

export interface ActionCall<Config> {
  /** From the operator. */
  config: Config;
  /** From the model, as the trigger names them. */
  arguments: JsonObject;
  /** The arguments, and with them the action's own inputs under the action's names. */
  input: JsonObject;
  surroundings: Surroundings;
  integration: OpenIntegration | null;
  /** The same for every try of one call, across crashes too. */
  idempotencyKey: string;
}

export interface ActionServices {
  http: OutboundHttp;
}

export interface Action<Config = unknown> {
  type: ActionType;
  subtype: string | null;
  config: z.ZodType<Config>;
  inputs(config: Config): InputSchema;
  effect(config: Config): ActionEffect;
  /** True when the service takes a repeat with the same idempotency key as the same write. */
  honoursKey(config: Config): boolean;
  integration?: {
    type: IntegrationType;
    isRequired: boolean;
    /** Why this integration cannot serve this config, or null when it can. */
    objection(config: Config, integration: OpenIntegration['config']): string | null;
  };
  /** A throw counts as an unknown outcome. */
  run(call: ActionCall<Config>, services: ActionServices): Promise<ActionResult>;
}

export function defineAction<Config>(action: Action<Config>): Action {
  return action;
}
