/** What an external agent sends. These schemas validate both transports, and make the OpenAPI file. */
import { z } from 'zod';
import { MAX_MESSAGE_CHARACTERS } from '../../conversations/messages/message.js';
import type { Source } from '../../guardrails/evidence.js';
import { isJsonObject } from '../../platform/text/json.js';
import { toStorable } from '../../platform/text/text.js';
import { messageFor, text } from '../../platform/validation.js';

export const MAX_HISTORY = 200;
const MAX_SOURCES = 100;

const ROLES = {
  contact: 'contact',
  user: 'contact',
  agent: 'agent',
  assistant: 'agent',
  team: 'team',
} as const;

const messageText = text(MAX_MESSAGE_CHARACTERS, 'LIMIT_EXCEEDED');

/** So that a chat model's own list of messages can be passed as it is. */
function readUtterance(given: unknown): unknown {
  if (!isJsonObject(given)) return given;
  const { role, text, content } = given;
  return { role: typeof role === 'string' ? role.toLowerCase() : role, text: text ?? content };
}

const utterance = z.preprocess(
  readUtterance,
  z.object({
    role: z.enum(Object.keys(ROLES) as (keyof typeof ROLES)[]).transform((role) => ROLES[role]),
    text: z.string().describe('Also read from `content`.'),
  }),
);

/** A form cannot tell a list of one from a text, and GraphQL takes one value for a list too. */
export const sourcesField = z.preprocess(
  (given) => (Array.isArray(given) ? (given as unknown[]) : [given]),
  z.array(z.unknown()).max(MAX_SOURCES),
);

/** A rerun keeps what the first attempt looked up. */
export function toSources(given: unknown[] | null | undefined, earlier: Source[] = []): Source[] {
  const texts = (given ?? []).map((each) =>
    toStorable(typeof each === 'string' ? each : JSON.stringify(each)),
  );
  return [...new Set([...earlier.map(({ result }) => result), ...texts])].map((result) => ({
    result,
  }));
}

export const returnFields = z.strictObject({
  agentId: z
    .string()
    .optional()
    .describe('Needed only with a key that is not limited to one agent.'),
  contactId: z
    .union([text(200).max(400), z.int().transform(String)], messageFor('CONTACT_ID_INVALID'))
    .describe("Your own id for the contact. It is the contact's `externalId`."),
});

export const screeningFields = returnFields.extend({
  message: messageText.describe('What the contact wrote.'),
  idempotencyKey: z
    .string()
    .min(1)
    .max(255)
    .optional()
    .describe('A repeat within 24 hours gets the first answer.'),
});

export const reviewFields = screeningFields.extend({
  reply: messageText.describe('What your agent wants to answer.'),
  history: z
    .array(utterance)
    .max(MAX_HISTORY)
    .optional()
    .describe('What was said before, oldest first. Left out, it is what Crivo has seen.'),
  sources: sourcesField
    .optional()
    .describe('What your agent looked up, as texts or JSON. A reply may rest on it.'),
  previousReviewId: z
    .string()
    .optional()
    .describe('For the reply that follows a `RERUN`: that `reviewId`.'),
});

export type ReviewFields = z.output<typeof reviewFields>;
export type ScreeningFields = z.output<typeof screeningFields>;
