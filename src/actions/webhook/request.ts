import type { Opened } from '../../integrations/integration-kind.js';
import type { webhookIntegration } from '../../integrations/webhook.js';
import { isJsonObject, type JsonObject } from '../../platform/text/json.js';
import type { OutboundRequest } from '../../platform/outbound/http.js';
import type { ActionCall } from '../action.js';
import {
  asText,
  fillJson,
  fillText,
  lookupIn,
  namesSurroundings,
  placeholdersIn,
  type Lookup,
} from '../templates.js';
import { fillUrl, UnfitValueError } from '../url-template.js';
import { isRead, type WebhookConfig } from './config.js';

/** Left out, a filter such as the contact's phone would open the request to everyone's records. */
function checkFiltersHaveValues({ url, query }: WebhookConfig, lookup: Lookup): void {
  const missing = placeholdersIn([url, query]).find(
    (name) => namesSurroundings(name) && lookup(name) === undefined,
  );
  if (missing) throw new UnfitValueError(`It needs ${missing}, which is not known.`);
}

function addQuery(url: URL, query: JsonObject): void {
  for (const [name, value] of Object.entries(query)) {
    const items: unknown[] = Array.isArray(value) ? value : [value];
    for (const item of items) {
      if (item !== null && item !== undefined) url.searchParams.append(name, asText(item));
    }
  }
}

/** A header carries printable ASCII, so anything else is percent-encoded, line breaks included. */
function encodeForHeader(text: string): string {
  return text.replace(/[^\x20-\x7e]/gu, encodeURIComponent);
}

export function secretHeadersOf({
  integration,
}: ActionCall<WebhookConfig>): Record<string, string> {
  return (integration as Opened<typeof webhookIntegration> | null)?.credentials.headers ?? {};
}

function headersOf(call: ActionCall<WebhookConfig>, lookup: Lookup): Record<string, string> {
  const { config, idempotencyKey } = call;
  const headers = new Headers();
  for (const [name, template] of Object.entries(config.headers)) {
    headers.set(name, fillText(template, lookup, encodeForHeader));
  }
  for (const [name, secret] of Object.entries(secretHeadersOf(call))) {
    headers.set(name, secret);
  }
  if (!isRead(config)) headers.set('idempotency-key', idempotencyKey);
  return Object.fromEntries(headers);
}

/** With no template for them, the arguments go as they are. */
export function sendsArguments({ query, body }: WebhookConfig): boolean {
  return !query && !body;
}

function hasNoBody({ method }: WebhookConfig): boolean {
  return method === 'GET' || method === 'DELETE';
}

/** The fields of the request that its templates fill, and that no argument sets by its name. */
export function templatedFields(config: WebhookConfig): string[] {
  const { url, query = {}, body } = config;
  if (sendsArguments(config) && !hasNoBody(config)) return [];
  const inUrl = new URLSearchParams(/\?([^#]*)/.exec(url)?.[1]).keys();
  return [...inUrl, ...Object.keys(query), ...Object.keys(isJsonObject(body) ? body : {})];
}

function contentOf(
  { config, arguments: args }: ActionCall<WebhookConfig>,
  lookup: Lookup,
): { query?: unknown; body?: unknown } {
  if (sendsArguments(config)) return hasNoBody(config) ? { query: args } : { body: args };
  return { query: fillJson(config.query, lookup), body: fillJson(config.body, lookup) };
}

export function buildRequest(call: ActionCall<WebhookConfig>): OutboundRequest {
  const { method, timeoutMs } = call.config;
  const lookup = lookupIn(call.input, call.surroundings);
  const { query, body } = contentOf(call, lookup);

  checkFiltersHaveValues(call.config, lookup);
  const url = fillUrl(call.config.url, lookup);
  if (isJsonObject(query)) {
    // What the operator fixed in the URL is not for an argument to set again.
    const added = Object.entries(query).filter(([name]) => !url.searchParams.has(name));
    addQuery(url, Object.fromEntries(added));
  }

  return {
    method,
    url,
    headers: headersOf(call, lookup),
    body: body === undefined ? undefined : { type: 'application/json', text: JSON.stringify(body) },
    timeoutMs,
  };
}
