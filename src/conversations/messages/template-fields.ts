import { z } from 'zod';
import { toOneLine } from '../../platform/text/text.js';
import { messageFor, numberAsText, text } from '../../platform/validation.js';

const MAX_PARAMETERS = 30;

/** Meta refuses a value that holds a line break, a tab or a long run of spaces. */
const value = z.preprocess(numberAsText, text(1_024)).transform(toOneLine);

const parameter = z.union(
  [
    value.transform((given) => ({ name: null, value: given })),
    z.object({
      name: z
        .string()
        .regex(/^[a-z0-9_]{1,100}$/, messageFor('TEMPLATE_NAME_INVALID'))
        .nullable()
        .default(null),
      value,
    }),
  ],
  messageFor('TEMPLATE_PARAMETER_INVALID'),
);

/** A template message, as the team or a model gives it. */
export const templateFields = z.object({
  name: z
    .string()
    .regex(/^[a-z0-9_]{1,512}$/, messageFor('TEMPLATE_NAME_INVALID'))
    .describe("The approved template's name."),
  language: z
    .string()
    .regex(/^[a-z]{2,3}(_[A-Z]{2,3})?$/, messageFor('TEMPLATE_LANGUAGE_INVALID'))
    .default('pt_BR'),
  parameters: z
    .array(parameter)
    .max(MAX_PARAMETERS)
    .default([])
    .describe(
      "The values of the body's variables, in order. Give a name only to a named variable.",
    ),
  text: text(4_096).optional().describe('The whole message as the contact will read it.'),
});
