import { isJsonObject } from '../../platform/text/json.js';
import type { OutboundHttp } from '../../platform/outbound/http.js';
import type { IntegrationConfig, OpenIntegration } from '../integration-kind.js';
import { callVendor, jsonBody, urlBelow } from '../vendor.js';
import type { Endpoint, PagedEndpoint } from './endpoints.js';
import { errorOf, FeegowRefusal, unreadableReply } from './errors.js';
import { toWire, type Fields, type WireFields } from './fields.js';

const TIMEOUT_MS = 15_000;
const PAGE_SIZE = 200;
const MAX_PAGES = 10;

interface Envelope {
  content?: unknown;
  total?: unknown;
}

export interface Rows<Row> {
  rows: Row[];
  /** False when Feegow has more rows than are worth reading for one call. */
  isComplete: boolean;
}

function contentOf<Reply>(endpoint: Endpoint<Reply>, { content }: Envelope): Reply {
  const read = endpoint.reply.safeParse(content);
  if (!read.success) throw unreadableReply(endpoint);
  return read.data;
}

/** Takes and gives Crivo's names and formats. Each request is tried once, or throws a VendorError. */
export class FeegowClient {
  constructor(
    private readonly http: OutboundHttp,
    private readonly integration: OpenIntegration<IntegrationConfig, { token: string }>,
  ) {}

  async call<Reply>(endpoint: Endpoint<Reply>, fields: Fields = {}): Promise<Reply> {
    return contentOf(endpoint, await this.send(endpoint, fields));
  }

  async firstRows<Row>(
    endpoint: PagedEndpoint<Row>,
    fields: Fields,
    count: number,
  ): Promise<Row[]> {
    return contentOf(endpoint, await this.send(endpoint, fields, endpoint.page(0, count)));
  }

  async allPages<Row>(endpoint: PagedEndpoint<Row>, fields: Fields): Promise<Rows<Row>> {
    const byId = new Map<number, Row>();
    let start = 0;
    for (let pages = 0; pages < MAX_PAGES; pages += 1) {
      const envelope = await this.send(endpoint, fields, endpoint.page(start, PAGE_SIZE));
      const rows = contentOf(endpoint, envelope);
      const known = byId.size;
      for (const row of rows) byId.set(endpoint.idOf(row), row);
      start += rows.length;

      const mayHaveMore = rows.length >= PAGE_SIZE || Number(envelope.total) > start;
      // Where Feegow ignores paging, every page is the whole list again.
      if (!mayHaveMore || byId.size === known) {
        return { rows: [...byId.values()], isComplete: true };
      }
    }
    return { rows: [...byId.values()], isComplete: false };
  }

  private async send(endpoint: Endpoint, fields: Fields, page?: WireFields): Promise<Envelope> {
    const { path, isWrite, renamed, fixed, nothingAs } = endpoint;
    const wire = { ...toWire(fields, renamed), ...fixed, ...page };
    const url = urlBelow(this.integration.config.baseUrl, path);
    if (!isWrite) {
      for (const [name, value] of Object.entries(wire)) url.searchParams.set(name, String(value));
    }

    const response = await callVendor(this.http, {
      method: isWrite ? 'POST' : 'GET',
      url,
      headers: { accept: 'application/json', 'x-access-token': this.integration.credentials.token },
      body: isWrite ? jsonBody(wire) : undefined,
      timeoutMs: TIMEOUT_MS,
      isWrite,
    });
    const { status, json } = response;
    if (status < 300 && isJsonObject(json) && json.success === true) return json;

    const error = errorOf(response, endpoint);
    if (error instanceof FeegowRefusal && nothingAs?.includes(status)) return {};
    throw error;
  }
}
