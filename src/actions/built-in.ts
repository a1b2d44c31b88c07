import { z } from 'zod';
import type {
  IntegrationConfig,
  IntegrationKind,
  OpenIntegration,
} from '../integrations/integration-kind.js';
import { VendorError } from '../integrations/vendor.js';
import { InputError, UnmetCall } from '../platform/errors.js';
import type { Fault } from '../platform/reasons/reasons.js';
import type { JsonObject } from '../platform/text/json.js';
import { faultOfIssue, filledFields, jsonSchemaOf, parseInput } from '../platform/validation.js';
import {
  defineAction,
  failed,
  unconfirmed,
  type Action,
  type ActionCall,
  type ActionEffect,
  type ActionResult,
  type ActionServices,
} from './action.js';

export const NO_CONFIG = z.strictObject({});

export interface BuiltInCall<Config, Input, Integration = null> extends Omit<
  ActionCall<Config>,
  'input' | 'integration'
> {
  input: Input;
  integration: Integration;
}

type Described = Pick<
  Action,
  'type' | 'subtype' | 'label' | 'description' | 'usualNames' | 'urlInputs' | 'perItem'
>;

interface BuiltIn<Config, Input, Settings, Credentials> extends Described {
  effect: ActionEffect;
  /** Set it when a second run with the same `idempotencyKey` changes nothing more. */
  honoursKey?: boolean;
  staysInConversation?: boolean;
  /** Set it when `run` reads `otherArguments`. */
  takesOtherArguments?: boolean;
  /** Must accept `{}`: a built-in action works without a config. A field fixes the input of its name. */
  config: z.ZodType<Config>;
  input: z.ZodType<Input>;
  integration?: IntegrationKind<Settings, Credentials>;
  preview?: (
    call: BuiltInCall<Config, Input, OpenIntegration<Settings, Credentials>>,
    services: ActionServices,
  ) => Promise<JsonObject>;
  /** May throw a VendorError, or an UnmetCall for a request that cannot be met. */
  run(
    call: BuiltInCall<Config, Input, OpenIntegration<Settings, Credentials>>,
    services: ActionServices,
  ): ActionResult | Promise<ActionResult>;
}

function resultOfThrown(error: unknown): ActionResult {
  if (error instanceof InputError || error instanceof UnmetCall) return failed(error.message);
  if (!(error instanceof VendorError)) throw error;
  return (error.mayHaveHappened ? unconfirmed : failed)(error.message, error);
}

function faultIn(inputs: z.ZodType, name: string, value: unknown): Fault | null {
  const issues = inputs.safeParse({ [name]: value }).error?.issues ?? [];
  const issue = issues.find(({ path }) => path[0] === name);
  return issue ? { ...faultOfIssue(issue), message: issue.message } : null;
}

/** An action with fixed inputs: one schema gives their types, validation and JSON Schema. */
export function defineBuiltIn<
  Config,
  Input,
  Settings extends IntegrationConfig = never,
  Credentials extends object = never,
>(builtIn: BuiltIn<Config, Input, Settings, Credentials>): Action {
  const { effect, honoursKey = false, takesOtherArguments = false, integration, preview } = builtIn;
  const inputs = { properties: {}, required: [], ...jsonSchemaOf(builtIn.input) };
  const fixedBy = (config: Config): JsonObject =>
    Object.fromEntries(
      Object.entries(config as JsonObject).filter(
        ([name, value]) => value !== undefined && Object.hasOwn(inputs.properties, name),
      ),
    );

  function parsed(
    call: ActionCall<Config>,
  ): BuiltInCall<Config, Input, OpenIntegration<Settings, Credentials>> {
    // Models write an empty text for an optional argument that they have no value for.
    const given = filledFields({ ...call.input, ...fixedBy(call.config) });
    const opened = call.integration as OpenIntegration<Settings, Credentials>;
    return { ...call, input: parseInput(builtIn.input, given, []), integration: opened };
  }

  return defineAction<Config>({
    ...builtIn,
    inputs: () => ({ ...inputs, type: 'object' }),
    faultIn: (name, value) => faultIn(builtIn.input, name, value),
    fixedNames: (config) => Object.keys(fixedBy(config)),
    takesOtherArguments: () => takesOtherArguments,
    staysInConversation: builtIn.staysInConversation,
    effect: () => effect,
    honoursKey: () => honoursKey,
    integration: integration && { type: integration.type, isRequired: true, objection: () => null },
    preview: preview && (async (call, services) => preview(parsed(call), services)),
    async run(call, services) {
      try {
        return await builtIn.run(parsed(call), services);
      } catch (error) {
        return resultOfThrown(error);
      }
    },
  });
}
