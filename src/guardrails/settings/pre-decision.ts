import { z } from 'zod';
import type { AgentDocument } from '../../agents/agent-version.js';
import {
  defineEnum,
  Field,
  InputType,
  ObjectType,
  OptionalField,
} from '../../platform/graphql/decorators.js';
import { givenFields, messageFor, parseInput, text } from '../../platform/validation.js';

export const Route = defineEnum('Route', 'Where the pre-decision sends a message.', {
  AGENT: 'To the agent.',
  TEAM: 'To the team, as a handoff.',
  CANNED_REPLY: "It is answered with the rule's `reply`.",
});
export type Route = keyof typeof Route;

const WHEN = 'The condition, in plain words, for the judge.';
const KEYWORDS = 'Words or phrases that match without a model, whole, in any case or accents.';
const RULES = 'In order: the first match wins, and no match means the agent.';

@ObjectType('One rule of the pre-decision.')
export class PreDecisionRule {
  @Field(() => String, WHEN)
  when!: string;

  @Field(() => [String], KEYWORDS)
  keywords!: string[];

  @Field(() => Route, 'Where a matching message goes.')
  route!: Route;

  @OptionalField(() => String, 'The canned reply.')
  reply!: string | null;
}

@ObjectType("Routes a contact's message before the agent reads it.")
export class PreDecision {
  @Field(() => Boolean, 'Whether the rules apply.')
  enabled!: boolean;

  @Field(() => [PreDecisionRule], RULES)
  rules!: PreDecisionRule[];
}

@InputType('One rule of the pre-decision.')
class PreDecisionRuleInput {
  @Field(() => String, WHEN)
  when!: string;

  @OptionalField(() => [String], KEYWORDS)
  keywords?: string[] | null;

  @Field(() => Route, 'Where a matching message goes.')
  route!: Route;

  @OptionalField(() => String, 'Required for `CANNED_REPLY`, and only for it.')
  reply?: string | null;
}

@InputType("An agent's whole pre-decision.")
export class PreDecisionInput {
  @Field(() => Boolean, 'Whether the rules apply.', { nullable: true, defaultValue: true })
  enabled?: boolean | null;

  @Field(() => [PreDecisionRuleInput], `At most 30. ${RULES}`)
  rules!: PreDecisionRuleInput[];
}

const keyword = text(100).regex(/[\p{L}\p{N}]/u, messageFor('KEYWORD_INVALID'));

const ruleFields = z
  .object({
    when: text(500),
    keywords: z.array(keyword).max(50).default([]),
    route: z.enum(Route),
    reply: text(4_000).nullable().default(null),
  })
  .refine((rule) => rule.route !== 'CANNED_REPLY' || rule.reply !== null, {
    path: ['reply'],
    error: messageFor('CANNED_REPLY_REQUIRED'),
  })
  .refine((rule) => rule.route === 'CANNED_REPLY' || rule.reply === null, {
    path: ['reply'],
    error: messageFor('ONLY_FOR_CANNED_REPLY'),
  });

export function parsePreDecision({ enabled, rules }: PreDecisionInput): PreDecision {
  const given = rules.map((rule) => givenFields({ ...rule, reply: rule.reply || null }));
  return {
    enabled: enabled ?? true,
    rules: parseInput(z.array(ruleFields).max(30), given, ['input', 'rules']),
  };
}

export function preDecisionOf(document: AgentDocument): PreDecision {
  return document.preDecision as PreDecision;
}
