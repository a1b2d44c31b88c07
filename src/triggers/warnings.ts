import { placeholdersIn, spellingsOf } from '../actions/templates.js';
import type { SettingFault } from '../integrations/integration-kind.js';
import type { Integration } from '../integrations/integration.js';
import { withOthers } from '../platform/reasons/combine.js';
import { faultOf, type Fault } from '../platform/reasons/reasons.js';
import { isJsonObject, type JsonObject } from '../platform/text/json.js';
import { toPlainLetters } from '../platform/text/text.js';
import { bindAction, chooseIntegration, type BoundAction } from './bound-action.js';
import { defaultParameters, missingInputs } from './input-mapping.js';
import { descriptionFor, storedToolOf } from './mcp/tool-triggers.js';
import { loopIn, toToolSchema } from './parameters.js';
import { faultsInConfig, faultsInWording } from './placeholders.js';
import type { TriggerDefinition } from './trigger.js';

/** Words that open a condition or an order to call, in Portuguese, English and Spanish. */
const WHEN_WORDS = [
  'quando|caso|sempre que|assim que|logo que|toda vez|depois|apos|antes|somente|apenas',
  'se (?:o|a|os|as|ele|ela|alguem|houver|for|nao)|ao \\w+[aei]r',
  'use|usar|utilize|chame|chamar|acione|acionar|dispare',
  'when|whenever|if|after|before|once|call',
  'cuando|si|despues',
];
const SAYS_WHEN = new RegExp(`\\b(?:${WHEN_WORDS.join('|')})\\b`);

function parameterWarnings(parameters: JsonObject, bound: BoundAction): Fault[] {
  const listed = isJsonObject(parameters.properties) ? Object.keys(parameters.properties) : [];
  const required = Array.isArray(parameters.required) ? (parameters.required as string[]) : [];
  const unknownInputs = Object.keys(bound.inputTemplates).filter(
    (input) => !Object.hasOwn(bound.inputs.properties, input),
  );
  return [
    ...missingInputs(bound, spellingsOf(listed)).map((name) =>
      faultOf('TRIGGER_INPUT_UNMAPPED', { name }),
    ),
    ...unknownInputs.map((name) => faultOf('TRIGGER_INPUT_UNUSED', { name })),
    ...required
      .filter((name) => !listed.includes(name))
      .map((name) => faultOf('TRIGGER_REQUIRED_UNDESCRIBED', { name })),
  ];
}

function fixedInputWarnings({ action, inputTemplates }: BoundAction): Fault[] {
  return Object.entries(inputTemplates).flatMap(([input, value]) => {
    const isFixed = placeholdersIn(value).length === 0 && value !== null && value !== '';
    const fault = isFixed && action.faultIn?.(input, value);
    return fault ? withOthers(faultOf('TRIGGER_FIXED_INPUT_FAILS', { name: input }), [fault]) : [];
  });
}

/** What is likely to keep a valid trigger from working as its operator means. */
export function warningsOf(
  trigger: TriggerDefinition,
  integrations: Integration[],
  faultIn: (integration: Integration, overrides: object) => SettingFault | null,
): Fault[] {
  const bound = bindAction(trigger.action);
  const schema = toToolSchema(trigger.parameters ?? defaultParameters(bound));
  const { integration, problem } = chooseIntegration(bound, integrations);
  const placeholders = [...faultsInConfig(bound, schema), ...faultsInWording(trigger)];
  const warnings = [
    problem && withOthers(problem, [faultOf('TRIGGER_NOT_OFFERED')]),
    integration && faultIn(integration, bound.config as object),
    loopIn(schema),
    ...parameterWarnings(schema, bound),
    ...fixedInputWarnings(bound),
    ...new Map(placeholders.map((fault) => [fault.message, fault])).values(),
  ].flatMap((warning) => warning ?? []);

  const tool = storedToolOf(trigger);
  const isServersOwn = tool?.description && trigger.description === descriptionFor(tool);
  if (!isServersOwn && !SAYS_WHEN.test(toPlainLetters(trigger.description))) {
    warnings.push(faultOf('TRIGGER_NEVER_SAYS_WHEN'));
  }
  return warnings;
}
