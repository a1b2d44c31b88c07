import { bodyBreaks, type JsonSchema, type Side } from './json-schema.js';

interface Body {
  $ref?: string;
  content?: Record<string, { schema: JsonSchema }>;
}

interface Operation {
  operationId: string;
  requestBody?: Body;
  responses: Record<string, Body>;
}

export interface OpenApi {
  paths: Record<string, Record<string, Operation>>;
  components: { responses: Record<string, Body> };
}

interface Part {
  side: Side;
  schema: JsonSchema;
}

/** Every body of every route, by a name such as `POST /v1/reviews (reviewRequest) 200 …`. */
function partsOf({ paths, components }: OpenApi): Map<string, Part> {
  const parts = new Map<string, Part>();
  function add(name: string, side: Side, body: Body = {}): void {
    const shared = components.responses[body.$ref?.split('/').at(-1) ?? ''];
    for (const [mediaType, { schema }] of Object.entries((shared ?? body).content ?? {})) {
      parts.set(`${name} ${mediaType}: body`, { side, schema });
    }
  }

  for (const [path, methods] of Object.entries(paths)) {
    for (const [method, { operationId, requestBody, responses }] of Object.entries(methods)) {
      // Generated clients name their functions after the id, so it is promised too.
      const route = `${method.toUpperCase()} ${path} (${operationId})`;
      add(`${route} request`, 'request', requestBody);
      for (const [status, body] of Object.entries(responses)) {
        add(`${route} ${status}`, 'response', body);
      }
    }
  }
  return parts;
}

export function openApiBreaks(released: OpenApi, current: OpenApi): string[] {
  const partsNow = partsOf(current);
  return [...partsOf(released)].flatMap(([name, { side, schema }]) =>
    bodyBreaks(schema, partsNow.get(name)?.schema, side, name),
  );
}
