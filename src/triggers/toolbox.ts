import { lookupIn } from '../actions/templates.js';
import type { Integration } from '../integrations/integration.js';
import { InputError } from '../platform/errors.js';
import { isJsonObject, parseJson, type JsonObject } from '../platform/text/json.js';
import type { Tool, ToolCall } from '../platform/model/types.js';
import { paced } from '../platform/scheduling/pacing.js';
import { checkStorable } from '../platform/validation.js';
import { bindAction, chooseIntegration, type BoundAction } from './bound-action.js';
import { offeredParameters } from './input-mapping.js';
import { checkArguments, loopIn, tidyArguments, toToolSchema } from './parameters.js';
import { faultsInConfig } from './placeholders.js';
import type { Trigger } from './trigger.js';

export interface UsableTrigger {
  trigger: Trigger;
  bound: BoundAction;
  schema: JsonObject;
}

export interface ValidCall extends UsableTrigger {
  arguments: JsonObject;
  error?: undefined;
}

export interface InvalidCall {
  arguments: JsonObject | null;
  error: string;
}

function parseArguments(text: string): JsonObject | null {
  // For a trigger without arguments, some models write nothing at all.
  const value = text.trim() === '' ? {} : parseJson(text);
  try {
    checkStorable(value);
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
  return isJsonObject(value) ? value : null;
}

/** Past 2^53, reading JSON changes a number's last digits, and with them the order that it names. */
function hasRoundedNumber(value: unknown): boolean {
  if (typeof value === 'number') return Math.abs(value) > Number.MAX_SAFE_INTEGER;
  return typeof value === 'object' && Object.values(value ?? {}).some(hasRoundedNumber);
}

/** Saving refuses these faults, but an earlier release may have stored them. */
function faultInSetup({ bound, schema }: UsableTrigger, args: JsonObject): string | null {
  const lookup = lookupIn(args);
  const unfilled = faultsInConfig(bound, schema).find(
    ({ unlisted }) => unlisted === undefined || lookup(unlisted) === undefined,
  );
  return (unfilled ?? loopIn(schema))?.message ?? null;
}

/** Throws for a stored action that is no longer valid. */
export function prepareTrigger(trigger: Trigger): UsableTrigger {
  const bound = bindAction(trigger.action);
  return { trigger, bound, schema: toToolSchema(offeredParameters(trigger.parameters, bound)) };
}

/** The triggers that a turn can use: those that have the integration they need. */
export class Toolbox {
  private readonly usable: UsableTrigger[];

  /** `ALL` offers every trigger, for a turn in which none reaches its service. */
  constructor(triggers: UsableTrigger[], integrations: Integration[] | 'ALL') {
    this.usable = triggers.filter(
      ({ bound }) =>
        integrations === 'ALL' || chooseIntegration(bound, integrations).problem === undefined,
    );
  }

  tools(except: readonly string[] = []): Tool[] {
    return this.usable
      .filter(({ trigger }) => !except.includes(trigger.name))
      .map(({ trigger, schema }) => ({
        name: trigger.name,
        description: trigger.description,
        parameters: schema,
      }));
  }

  withoutWrites(): Toolbox {
    return new Toolbox(
      this.usable.filter(({ bound }) => bound.effect !== 'WRITE'),
      'ALL',
    );
  }

  directiveOf(name: string): string | null {
    return this.find(name)?.trigger.responseDirective ?? null;
  }

  /** It may wait for another process, so never await it in a transaction. */
  async check(call: ToolCall): Promise<ValidCall | InvalidCall> {
    const given = parseArguments(call.arguments);
    const usable = this.find(call.name);
    if (!usable) return { arguments: given, error: `Unknown trigger "${call.name}".` };
    if (call.fault) return { arguments: given, error: call.fault };
    if (!given) return { arguments: null, error: 'The arguments are not a valid JSON object.' };

    if (hasRoundedNumber(given)) {
      return { arguments: null, error: 'A number has too many digits to keep. Send it as text.' };
    }
    const args = tidyArguments(usable.schema, given);
    const broken = await paced(() => faultInSetup(usable, args));
    if (broken) return { arguments: args, error: `The trigger is set up wrongly. ${broken}` };

    const { workspaceId, action } = usable.trigger;
    const fault = await checkArguments(workspaceId, usable.schema, args, action.type);
    if (fault === null) return { ...usable, arguments: args };
    return {
      arguments: args,
      error: `Invalid arguments: ${fault}. Ask the contact for what you lack.`,
    };
  }

  private find(name: string): UsableTrigger | undefined {
    return this.usable.find(({ trigger }) => trigger.name === name);
  }
}
