import type { AgentDocument } from '../../agents/agent-version.js';
import {
  defineEnum,
  Field,
  InputType,
  Json,
  ObjectType,
  OptionalField,
} from '../../platform/graphql/decorators.js';
import { invalid } from '../../platform/errors.js';
import { parseEach, parseInput } from '../../platform/validation.js';
import type { Check, InputCheck, LocalFinding, OutputCheck } from '../checks/check.js';
import { checkOf, CHECKS } from '../checks/checks.js';
import { GuardrailAction, GuardrailKind, type Failure } from '../kinds.js';

export const GuardrailStage = defineEnum('GuardrailStage', 'What a guardrail reads.', {
  INPUT: "A contact's message.",
  OUTPUT: 'A draft.',
});

@ObjectType("One of an agent's checks, and what follows when it fails.")
export class Guardrail {
  @Field(() => GuardrailKind, 'The check.')
  kind!: GuardrailKind;

  @Field(() => Boolean, 'Whether the check runs.')
  enabled!: boolean;

  @Field(() => GuardrailAction, 'What follows when it fails.')
  action!: GuardrailAction;

  @OptionalField(() => Json, "The check's settings, with their defaults filled in.")
  config!: unknown;
}

@InputType('The setting of one guardrail.')
export class GuardrailInput {
  @Field(() => GuardrailKind, 'The check.')
  kind!: GuardrailKind;

  @Field(() => Boolean, 'Whether the check runs.', { nullable: true, defaultValue: true })
  enabled?: boolean | null;

  @Field(() => GuardrailAction, "One of the guardrail's `actions`.")
  action!: GuardrailAction;

  @OptionalField(
    () => Json,
    "The check's settings. Left out, they stay. Null restores the defaults.",
  )
  config?: unknown;
}

/** A guardrail in an agent's document. The id of a built-in one is the name of its kind. */
export interface ConfiguredCheck extends Guardrail {
  id: string;
}

/** Every guardrail: the document's, and the rest off with their mildest action. */
export function checksOf(document: AgentDocument): ConfiguredCheck[] {
  const saved = document.checks as ConfiguredCheck[];
  return CHECKS.map(({ kind, actions, config }) => {
    const found = saved.find(({ id }) => id === kind);
    return {
      id: kind,
      kind,
      enabled: found?.enabled ?? false,
      action: found?.action ?? actions[0],
      config: config.parse(found?.config ?? {}),
    };
  });
}

/** The guardrails that `inputs` name, as they would be after saving. */
export function parseGuardrails(
  inputs: GuardrailInput[],
  current: readonly Guardrail[],
  listField: string[],
): Guardrail[] {
  return parseEach(inputs, ({ kind, enabled, action, config }, index) => {
    const field = [...listField, String(index)];
    const check = checkOf(kind);
    if (inputs.findIndex((other) => other.kind === kind) < index) {
      throw invalid([...field, 'kind'], 'GUARDRAIL_REPEATED', { kind });
    }
    if (!check.actions.includes(action)) {
      const params = { kind, action, actions: check.actions };
      throw invalid([...field, 'action'], 'GUARDRAIL_ACTION_UNSUPPORTED', params);
    }
    const given =
      config === undefined ? current.find((each) => each.kind === kind)?.config : config;
    const parsed = parseInput(check.config, given ?? {}, [...field, 'config']);
    return { kind, enabled: enabled ?? true, action, config: parsed };
  });
}

/** An enabled guardrail together with its check. */
export interface Active<Kind extends Check = Check> extends Guardrail {
  check: Kind;
}

function activeAt(stage: Check['stage'], guardrails: readonly Guardrail[]): Active[] {
  return guardrails
    .map((guardrail) => ({ ...guardrail, check: checkOf(guardrail.kind) }))
    .filter(({ enabled, check }) => enabled && check.stage === stage);
}

export function activeOnInput(guardrails: readonly Guardrail[]): Active<InputCheck>[] {
  return activeAt('INPUT', guardrails) as Active<InputCheck>[];
}

export function activeOnOutput(guardrails: readonly Guardrail[]): Active<OutputCheck>[] {
  return activeAt('OUTPUT', guardrails) as Active<OutputCheck>[];
}

/** Without the checks, as a late review or screening stores them. */
export function toStored(active: readonly Guardrail[]): Guardrail[] {
  return active.map(({ kind, enabled, action, config }) => ({ kind, enabled, action, config }));
}

export function localFailure({ kind, action }: Guardrail, found: LocalFinding): Failure {
  const { reason, guidance = null } = found;
  return { kind, action, reason, guidance, source: 'LOCAL', decisionVersion: null };
}
