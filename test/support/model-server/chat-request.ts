import { z } from 'zod';
import { RefusedRequest } from './errors.js';

const MAX_TOOLS = 128;
// The service has been reported to stop at 40 and at 64, so only 40 is safe.
const MAX_CALL_ID_LENGTH = 40;

export const name = z.string().regex(/^[a-zA-Z0-9_-]{1,64}$/);
export const jsonSchema = z.record(z.string(), z.unknown());

const textPart = z.object({ type: z.literal('text'), text: z.string() });
const mediaPart = z.looseObject({ type: z.enum(['image_url', 'input_audio', 'file']) });
const textContent = z.union([z.string(), z.array(textPart).min(1)]);
const userContent = z.union([z.string(), z.array(z.union([textPart, mediaPart])).min(1)]);

export const EFFORTS = ['none', 'minimal', 'low', 'medium', 'high', 'xhigh', 'max'] as const;

const replayedCall = z.looseObject({
  id: z.string().min(1).max(MAX_CALL_ID_LENGTH),
  type: z.literal('function'),
  function: z.object({ name, arguments: z.string() }),
  extra_content: z.unknown().optional(),
});

const message = z.discriminatedUnion('role', [
  z.looseObject({ role: z.enum(['system', 'developer']), content: textContent }),
  z.looseObject({ role: z.literal('user'), content: userContent }),
  z.looseObject({
    role: z.literal('assistant'),
    content: textContent.nullish(),
    refusal: z.string().nullish(),
    tool_calls: z.array(replayedCall).min(1).optional(),
  }),
  z.looseObject({ role: z.literal('tool'), tool_call_id: z.string(), content: textContent }),
]);

const tool = z.object({
  type: z.literal('function'),
  function: z.strictObject({
    name,
    description: z.string().optional(),
    parameters: jsonSchema.optional(),
    strict: z.boolean().nullish(),
  }),
});

const toolChoice = z.union([
  z.enum(['none', 'auto', 'required']),
  z.object({ type: z.literal('function'), function: z.object({ name }) }),
]);

const responseFormat = z.discriminatedUnion('type', [
  z.object({ type: z.literal('text') }),
  z.object({ type: z.literal('json_object') }),
  z.object({
    type: z.literal('json_schema'),
    json_schema: z.strictObject({
      name,
      description: z.string().optional(),
      schema: jsonSchema,
      strict: z.boolean().nullish(),
    }),
  }),
]);

// Providers differ in what they do with a field that they do not know, so such fields are kept.
const chatRequest = z.looseObject({
  model: z.string().min(1),
  messages: z.array(message).min(1),
  tools: z.array(tool).min(1).max(MAX_TOOLS).optional(),
  tool_choice: toolChoice.optional(),
  parallel_tool_calls: z.boolean().optional(),
  response_format: responseFormat.optional(),
  max_completion_tokens: z.int().positive().nullish(),
  max_tokens: z.int().positive().nullish(),
  temperature: z.number().min(0).max(2).nullish(),
  reasoning_effort: z.enum([...EFFORTS, 'default']).optional(),
  stream: z.boolean().optional(),
  stream_options: z.object({ include_usage: z.boolean().optional() }).nullish(),
});

export type ChatRequest = z.infer<typeof chatRequest>;
export type ChatRequestMessage = z.infer<typeof message>;
export type ChatRequestTool = z.infer<typeof tool>;

/** Checks each field on its own. The rules that span several fields are in `rules/`. */
export function parseChatRequest(body: unknown): ChatRequest {
  return parseOrRefuse(chatRequest, body);
}

export function parseOrRefuse<Parsed>(schema: z.ZodType<Parsed>, body: unknown): Parsed {
  const parsed = schema.safeParse(body);
  if (parsed.success) return parsed.data;

  const [issue] = parsed.error.issues;
  throw issue ? refusalFor(issue) : new RefusedRequest(parsed.error.message);
}

/** The first field that is neither one of OpenAI's nor one of the provider's `own`. */
export function findUnknownField(request: ChatRequest, own: string[] = []): string | undefined {
  return Object.keys(request).find((key) => !(key in chatRequest.shape) && !own.includes(key));
}

export function unknownParameter(param: string): RefusedRequest {
  return new RefusedRequest(`Unknown parameter: '${param}'.`, { code: 'unknown_parameter', param });
}

function refusalFor(issue: z.core.$ZodIssue): RefusedRequest {
  if (issue.code === 'unrecognized_keys') {
    return unknownParameter(z.core.toDotPath([...issue.path, ...issue.keys.slice(0, 1)]));
  }

  const param = z.core.toDotPath(issue.path);
  return new RefusedRequest(`Invalid '${param}': ${issue.message}.`, {
    code: errorCodeFor(issue),
    param,
  });
}

function errorCodeFor(issue: z.core.$ZodIssue): string {
  if (issue.code === 'too_small' && issue.origin === 'array') return 'empty_array';
  if (issue.code === 'too_big' && issue.origin === 'array') return 'array_above_max_length';
  if (issue.code === 'too_big' && issue.origin === 'string') return 'string_above_max_length';
  if (issue.code === 'invalid_type' || issue.code === 'invalid_union') return 'invalid_type';
  return 'invalid_value';
}
