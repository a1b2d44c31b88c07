import type { z } from 'zod';
import { defineEnum } from '../platform/graphql/decorators.js';
import type { OutboundHttp } from '../platform/outbound/http.js';
import type { Fault } from '../platform/reasons/reasons.js';

export const IntegrationType = defineEnum('IntegrationType', 'The service behind an integration.', {
  WEBHOOK: 'Secret headers for one host.',
  MCP: 'A remote MCP server, over Streamable HTTP.',
  GOOGLE_CALENDAR: 'Google Calendar, through a service account or a refresh token.',
  META_ADS: "Meta's Conversions API.",
  FEEGOW: 'Feegow clinic management.',
  WHATSAPP_CLOUD: "One number on Meta's WhatsApp Cloud API.",
  EVOLUTION: 'One WhatsApp instance on an Evolution API server.',
  Z_API: 'One WhatsApp instance at Z-API.',
  MY_ZAP: 'One WhatsApp session on a MyZap server.',
  OPENAI: 'Models at OpenAI.',
  GEMINI: "Google's Gemini models.",
  ANTHROPIC: "Anthropic's Claude models.",
  GROQ: 'Models at Groq.',
  DEEPSEEK: "DeepSeek's models.",
  OPENROUTER: 'Models through OpenRouter.',
  AZURE_OPENAI: 'The deployments of one Azure OpenAI resource.',
  OLLAMA: 'The models of one Ollama server.',
  OPENAI_COMPATIBLE: "Models on any other server that speaks OpenAI's API.",
});
export type IntegrationType = keyof typeof IntegrationType;

export interface IntegrationConfig {
  baseUrl: string;
}

/** An integration with its credentials decrypted, as a client receives it. */
export interface OpenIntegration<Config = IntegrationConfig, Credentials = object> {
  id: string;
  config: Config;
  credentials: Credentials;
}

export interface SettingFault extends Fault {
  /** It begins with `config` or `credentials`. */
  field: string[];
}

export interface IntegrationKind<Config = IntegrationConfig, Credentials = object> {
  type: IntegrationType;
  /** Readable settings. */
  config: z.ZodType<Config>;
  credentials: z.ZodType<Credentials>;
  /** Every address that the credentials are sent to, where `baseUrl` is not the only one. */
  destinations?(config: Config): string[];
  /** Moves what is secret in a config to the credentials. `stored` are those that it had, if readable. */
  toStore?(
    config: Config,
    credentials: Credentials,
    stored: Credentials | null,
  ): { config: Config; credentials: Credentials };
  /** What keeps settings that fit their schemas from working. Stored ones may have such a fault. */
  faultIn?(config: Config, credentials: Credentials, triggerConfig?: object): SettingFault | null;
  /** A harmless read. Resolves with what it found, or throws a VendorError. */
  test?(integration: OpenIntegration<Config, Credentials>, http: OutboundHttp): Promise<Fault>;
}

/** What a client of this kind of integration receives. */
export type Opened<Kind> =
  Kind extends IntegrationKind<infer Config, infer Credentials>
    ? OpenIntegration<Config, Credentials>
    : never;

export function defineIntegration<Config extends IntegrationConfig, Credentials extends object>(
  kind: IntegrationKind<Config, Credentials>,
): IntegrationKind<Config, Credentials> {
  return kind;
}

export function originOf(url: string): string {
  return new URL(url).origin;
}
