import { z } from 'zod';
import { parseJson } from '../../platform/text/json.js';
import { readYesOrNo } from '../../platform/table/cells.js';
import { isLongerThan } from '../../platform/text/text.js';
import { GuardrailKind } from '../kinds.js';

const MAX_TEXT_CHARACTERS = 65_536;

export const guardrailKind = z
  .string({ error: 'Required. Give it on each case, or with --check KIND.' })
  .trim()
  .toUpperCase()
  .pipe(z.enum(GuardrailKind, `Must be one of ${Object.keys(GuardrailKind).join(', ')}.`));

/** A cell holds a list or an object as JSON text. */
function fromCell(value: unknown): unknown {
  return typeof value === 'string' ? (parseJson(value) ?? value) : value;
}

/** A text that is not a JSON list of texts is one entry, as a trigger's JSON result is. */
const texts = z.preprocess((value) => {
  const list = z.array(z.string()).safeParse(fromCell(value)).data;
  return list ?? (typeof value === 'string' ? [value] : value);
}, z.array(z.string()));

const utterance = z.object({
  role: z
    .string()
    .trim()
    .toLowerCase()
    .pipe(z.enum(['contact', 'agent', 'team'])),
  text: z.string(),
});

const yesOrNo = z.preprocess(
  (value) =>
    typeof value === 'string' || typeof value === 'number' ? readYesOrNo(String(value)) : value,
  z.boolean('Must be true or false.'),
);

/** One labelled example. Fields that it does not list, such as `why`, are for people. */
export const caseFields = z.object({
  id: z.union([z.string(), z.number()]),
  check: guardrailKind,
  text: z
    .string()
    .refine(
      (text) => !isLongerThan(text, MAX_TEXT_CHARACTERS),
      'Must have at most 65,536 characters.',
    ),
  instructions: z.string().default(''),
  shareable: texts.default([]),
  goals: texts.default([]),
  conversation: z
    .preprocess(fromCell, z.array(utterance, 'Must be a JSON list of {"role", "text"}.'))
    .default([]),
  sources: texts.default([]),
  now: z.iso
    .datetime({ offset: true, error: 'Must be a time such as 2027-01-15T09:00:00-03:00.' })
    .optional(),
  config: z.preprocess(fromCell, z.unknown()).default({}),
  flag: yesOrNo.nullable().default(null),
});

export type Case = z.output<typeof caseFields>;
