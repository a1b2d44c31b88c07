import { z } from 'zod';
import { parseJson, type JsonObject } from '../../platform/json.js';
import { cutToCharacters, toStorable } from '../../platform/text.js';
import { maskSensitive } from '../detectors/mask.js';
import type { GuardrailKind } from '../kinds.js';

const MAX_TEXT_CHARACTERS = 1_000;

export interface Objection {
  reason: string;
  guidance: string;
}

export interface Verdict {
  objections: Map<GuardrailKind, Objection>;
  /** The first pre-decision rule that matches, from 1. */
  ruleNumber: number | null;
}

function strictObject(properties: JsonObject): JsonObject {
  return {
    type: 'object',
    properties,
    required: Object.keys(properties),
    additionalProperties: false,
  };
}

const OBJECTION_OR_PASS = {
  anyOf: [
    strictObject({ reason: { type: 'string' }, guidance: { type: 'string' } }),
    { type: 'null' },
  ],
};

/** One required property per check, so that the judge cannot pass one by leaving it out. */
export function verdictSchema(kinds: GuardrailKind[], ruleCount: number): JsonObject {
  const properties: JsonObject = Object.fromEntries(kinds.map((kind) => [kind, OBJECTION_OR_PASS]));
  if (ruleCount > 0) properties.PRE_DECISION = { type: ['integer', 'null'] };
  return strictObject(properties);
}

/** The judge is told not to quote personal data, and is not trusted with that. */
const judgeText = z
  .string()
  .transform((text) =>
    cutToCharacters(maskSensitive(toStorable(text).trim()), MAX_TEXT_CHARACTERS),
  );

const objection = z
  .object({ reason: judgeText.pipe(z.string().min(1)), guidance: judgeText })
  .nullable();
const anyObject = z.record(z.string(), z.unknown());

/** Null when the text does not follow the schema, as happens on servers that do not enforce one. */
export function readVerdict(
  text: string,
  kinds: GuardrailKind[],
  ruleCount: number,
): Verdict | null {
  const answers = anyObject.safeParse(parseJson(text)).data;
  if (!answers) return null;

  const objections = new Map<GuardrailKind, Objection>();
  for (const kind of kinds) {
    const answer = objection.safeParse(answers[kind]);
    if (!answer.success) return null;
    if (answer.data) objections.set(kind, answer.data);
  }
  if (ruleCount === 0) return { objections, ruleNumber: null };

  const rule = z.int().min(1).max(ruleCount).nullable().safeParse(answers.PRE_DECISION);
  return rule.success ? { objections, ruleNumber: rule.data } : null;
}
