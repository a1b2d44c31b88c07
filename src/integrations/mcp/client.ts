/** Both functions throw a VendorError, and give nothing that repeats a credential. */
import type { OutboundHttp } from '../../platform/outbound/http.js';
import { faultOf } from '../../platform/reasons/reasons.js';
import type { JsonObject } from '../../platform/text/json.js';
import { toStorable } from '../../platform/text/text.js';
import { hideSecrets, VendorError } from '../vendor.js';
import { textOf, wasTurnedAway } from './results.js';
import { secretsOf, type McpServer, type ToolCall, type ToolList } from './server.js';
import { readablePage } from './tool-pages.js';

const LIST_TIMEOUT_MS = 20_000;
const MAX_TOOLS = 1_000;
const MAX_REASON_LENGTH = 1_000;
/** A shorter header, such as the name of a set of tools, may rightly stand in a schema. */
const MIN_SECRET_IN_TOOL = 16;

/** It brings the SDK, which most servers never need. */
function loadSession(): Promise<typeof import('./session.js')> {
  return import('./session.js');
}

function cleaned<Value>(value: Value, secrets: string[]): Value {
  return JSON.parse(JSON.stringify(value), (_key, inner: unknown) =>
    typeof inner === 'string' ? hideSecrets(toStorable(inner), secrets) : inner,
  ) as Value;
}

/** A server's own words, as part of an error. */
function quoter(secrets: string[]): (text: string) => string {
  return (text) => toStorable(cleaned(text, secrets).slice(0, MAX_REASON_LENGTH));
}

export async function listTools(http: OutboundHttp, server: McpServer): Promise<ToolList> {
  const { inSession } = await loadSession();
  const secrets = secretsOf(server);
  const quote = quoter(secrets);
  const unreadable = new Set<string>();
  const mend = (page: JsonObject): JsonObject => readablePage(page, unreadable);
  const setting = { http, server, timeoutMs: LIST_TIMEOUT_MS, quote, mend };
  const { tools } = await inSession(setting, (client, options) =>
    client.listTools(undefined, { ...options, cacheMode: 'bypass' }),
  );
  if (tools.length + unreadable.size > MAX_TOOLS) {
    throw new VendorError(faultOf('MCP_TOO_MANY_TOOLS', { max: MAX_TOOLS }));
  }

  const longSecrets = secrets.filter(({ length }) => length >= MIN_SECRET_IN_TOOL);
  const byName = new Map(tools.map((tool) => [tool.name, tool]));
  const listed = [...byName.values()].map(
    ({ name, title, description = '', inputSchema, annotations }) => ({
      name,
      ...cleaned(
        { title: title ?? annotations?.title ?? null, description, inputSchema },
        longSecrets,
      ),
      claimsReadOnly: annotations?.readOnlyHint === true,
    }),
  );
  return { tools: listed, unreadable: [...unreadable].map(quote) };
}

/** Sends the call at most once, and gives its result as text. */
export async function callTool(
  http: OutboundHttp,
  server: McpServer,
  { tool, arguments: args, timeoutMs }: ToolCall,
): Promise<string> {
  const { inSession } = await loadSession();
  const secrets = secretsOf(server);
  const quote = quoter(secrets);
  // Without a definition, the SDK would fetch the server's after a refusal, and call again.
  const toolDefinition = { ...tool, inputSchema: { ...tool.inputSchema, type: 'object' as const } };
  const result = await inSession({ http, server, timeoutMs, quote }, (client, options) =>
    client.callTool({ name: tool.name, arguments: args }, { ...options, toolDefinition }),
  );

  const text = textOf(result);
  if (result.isError !== true) return cleaned(text, secrets) || 'Done.';
  throw new VendorError(`The tool answered with an error. ${quote(text)}`.trim(), {
    mayHaveHappened: !wasTurnedAway(tool.name, text),
  });
}
