import { z } from 'zod';
import type { JsonObject } from '../../platform/text/json.js';
import { EXTERNAL_ROUTES, type ExternalRoute } from './routes.js';

const REFUSALS = {
  400: 'A field is wrong, and `extensions.field` names it.',
  401: 'The key is missing, unknown or revoked.',
  403: 'The key lacks `REVIEWS_REQUEST`, or runs only persisted operations.',
  404: 'An id names nothing that the key reaches.',
  409: 'The request clashes with what is stored.',
  413: 'The request is past 1 MB, or a text past 65,536 characters.',
  429: 'Too many requests. Wait for `Retry-After` seconds.',
  503: 'The database is unavailable. Send the request again, with the same `idempotencyKey`.',
};

const refusal = z.object({
  errors: z.array(
    z.object({
      message: z.string(),
      extensions: z.object({
        code: z.string(),
        field: z.array(z.string()).nullish(),
        reason: z.string().optional().describe('A stable name for the fault, from reasons.json.'),
        params: z.looseObject({}).optional().describe('The values that the message quotes.'),
      }),
    }),
  ),
});

/** As input, so that an answer's schema allows the fields of later versions. */
function contentOf(schema: z.ZodType): JsonObject {
  const described: JsonObject = z.toJSONSchema(schema, { io: 'input' });
  delete described.$schema;
  return { 'application/json': { schema: described } };
}

function operationOf({ operationId, summary, request, answer }: ExternalRoute): JsonObject {
  const refusals = Object.keys(REFUSALS).map((status) => [
    status,
    { $ref: `#/components/responses/${status}` },
  ]);
  return {
    operationId,
    summary,
    requestBody: { required: true, content: contentOf(request) },
    responses: {
      200: { description: 'What to do.', content: contentOf(answer) },
      ...(Object.fromEntries(refusals) as JsonObject),
    },
  };
}

export function openApiDocument(): JsonObject {
  const responses = Object.entries(REFUSALS).map(([status, description]) => [
    status,
    { description, content: contentOf(refusal) },
  ]);
  return {
    openapi: '3.1.0',
    info: {
      title: 'Crivo for external agents',
      version: '1',
      description:
        'Screening and reviews for an agent that writes its own replies, on a channel of its own.',
    },
    servers: [{ url: '/' }],
    security: [{ key: [] }],
    paths: Object.fromEntries(
      EXTERNAL_ROUTES.map((route) => [route.path, { post: operationOf(route) }]),
    ),
    components: {
      securitySchemes: { key: { type: 'http', scheme: 'bearer' } },
      responses: Object.fromEntries(responses) as JsonObject,
    },
  };
}
