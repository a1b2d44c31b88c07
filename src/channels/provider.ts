import type { IncomingHttpHeaders } from 'node:http';
import type {
  LocationContent,
  MediaContent,
  OptionsContent,
  TemplateContent,
} from '../conversations/messages/content.js';
import type {
  IntegrationConfig,
  IntegrationKind,
  OpenIntegration,
} from '../integrations/integration-kind.js';
import type { Fault } from '../platform/reasons/reasons.js';
import type { JsonObject } from '../platform/text/json.js';
import type { OutboundHttp } from '../platform/outbound/http.js';
import type { ChannelEvent, Party, Skipped } from './channel-event.js';
import type { StoredFile } from '../files/attachment.service.js';
import type { ApprovedTemplate } from './approved-template.js';

/** Where a provider that cannot sign its calls may put the channel's secret, besides the URL. */
export const SECRET_HEADER = 'x-crivo-secret';

/** One number at a provider, ready to be called. */
export interface Line<Config = IntegrationConfig, Credentials = object> extends OpenIntegration<
  Config,
  Credentials
> {
  http: OutboundHttp;
}

export interface WebhookCall {
  headers: IncomingHttpHeaders;
  rawBody: Buffer;
}

export interface OutgoingMedia extends MediaContent {
  /** Crivo holds the file. Its `url` is set for each send, to a link or to what `handOver` gave. */
  isStored?: boolean;
}

/**
 * One WhatsApp message: formatted, and within WhatsApp's limits. Buttons number at most three and
 * have no descriptions, a list has its label, and a template goes only where there are templates.
 */
export type Outgoing =
  | { kind: 'TEXT'; text: string }
  | OptionsContent
  | OutgoingMedia
  | LocationContent
  | TemplateContent;

export interface Label {
  id: string;
  name: string;
}

export interface Labels<Of> {
  list(line: Of): Promise<Label[]>;
  /** Left out where only the phone can make one. */
  create?(line: Of, name: string): Promise<Label>;
  apply(line: Of, party: Party, labelId: string, change: 'add' | 'remove'): Promise<void>;
}

/** All that differs between WhatsApp providers. Whatever calls one throws a ChannelError. */
export interface Provider<Config = IntegrationConfig, Credentials = object> {
  integration: IntegrationKind<Config, Credentials>;
  /** Whether buttons and lists reach phones dependably. A channel can say otherwise. */
  hasReliableButtons: boolean;
  hasTemplates: boolean;
  /** How long after a contact's message free text may be sent. Null for no limit. */
  windowHours: number | null;
  /** Whether messages reach the phone in the order in which they were accepted. */
  keepsOrder: boolean;
  /** Whether what Crivo sends comes back as an own message. */
  echoesSends: boolean;

  /** Where there is a signature, it alone lets a call in. Elsewhere the channel's secret does. */
  isSigned?(line: Line<Config, Credentials>, call: WebhookCall): boolean;
  /** What to answer to the provider's GET, or null to refuse it. */
  handshake?(query: URLSearchParams, isSecret: (text: string) => boolean): string | null;
  /** Takes any JSON without throwing, and skips what is meant for another number. */
  read(line: Line<Config, Credentials>, payload: unknown): (ChannelEvent | Skipped)[];
  download(line: Line<Config, Credentials>, source: JsonObject): Promise<Buffer>;

  /** Throws while a send could not leave. Asked before each, so that an outage leaves no doubt. */
  checkReady?(line: Line<Config, Credentials>): Promise<void>;
  /** Resolves with the provider's id for the message, or null if it took it and gave none. */
  send(
    line: Line<Config, Credentials>,
    to: Party,
    message: Outgoing,
    reference: string,
  ): Promise<string | null>;
  /** Gives what stands for a stored file in a send. Left out where a provider only fetches links. */
  handOver?(line: Line<Config, Credentials>, file: StoredFile): string | Promise<string>;
  /** `lastMessageId` is the contact's latest. */
  showTyping?(line: Line<Config, Credentials>, to: Party, lastMessageId: string): Promise<void>;

  /** Points the provider's webhooks at `url`, which lacks the secret. Resolves with what is left to do. */
  connect?(line: Line<Config, Credentials>, url: string, secret: string): Promise<Fault>;
  /** Where `connect` may leave the old webhook in place, whether it is this one. Null if it does not say. */
  postsTo?(line: Line<Config, Credentials>, url: string, secret: string): Promise<boolean | null>;
  /** Starts pairing a disconnected number. Resolves with a data URL, or null while there is no code. */
  qrCode?(line: Line<Config, Credentials>, url: string, secret: string): Promise<string | null>;
  /** Null when the integration lacks what listing them takes. */
  listTemplates?(line: Line<Config, Credentials>): Promise<ApprovedTemplate[] | null>;

  labels?: Labels<Line<Config, Credentials>>;
}

export function defineProvider<Config extends IntegrationConfig, Credentials extends object>(
  provider: Provider<Config, Credentials>,
): Provider {
  return provider;
}

/** The line of a provider with this kind of integration. */
export type LineOf<Kind> =
  Kind extends IntegrationKind<infer Config, infer Credentials> ? Line<Config, Credentials> : never;

/** The webhook's address for a provider that can send the secret in no other way. */
export function withSecret(url: string, secret: string): string {
  return `${url}/${secret}`;
}
