import { z } from 'zod';
import type { Action, ActionEffect, InputSchema } from '../actions/action.js';
import { requireAction } from '../actions/actions.js';
import { isOnePlaceholder } from '../actions/templates.js';
import { urlTemplate } from '../actions/url-template.js';
import type { Integration } from '../integrations/integration.js';
import { faultOf, type Fault } from '../platform/reasons/reasons.js';
import { parseInput } from '../platform/validation.js';
import { missingSecretsIn } from './missing-secrets.js';
import type { TriggerAction } from './trigger.js';

/** An action together with one trigger's config. */
export interface BoundAction {
  action: Action;
  config: unknown;
  readonly inputs: InputSchema;
  /** `config.inputs`: a template for each input that the trigger names otherwise, or fixes. */
  inputTemplates: Record<string, unknown>;
  effect: ActionEffect;
  /** Whether running it again after an unknown outcome is harmless. */
  isRepeatable: boolean;
  integrationId: string | null;
  /** The fields of its config that a file left without their secret. */
  missingSecrets: string[];
}

const inputTemplates = z.record(z.string(), z.unknown()).default({});

/** A URL that is one placeholder is left to the model on purpose. */
export function isUrlTemplate(
  action: Action,
  input: string,
  template: unknown,
): template is string {
  const isUrl = action.urlInputs?.includes(input) ?? false;
  return isUrl && typeof template === 'string' && !isOnePlaceholder(template);
}

function parseTemplates(action: Action, inputs: unknown, field: string[]): Record<string, unknown> {
  const templates = parseInput(inputTemplates, inputs, field);
  for (const [input, template] of Object.entries(templates)) {
    if (isUrlTemplate(action, input, template)) {
      parseInput(urlTemplate, template, [...field, input]);
    }
  }
  return templates;
}

/** Throws an InputError under `field` when the action or its config is not valid. */
export function bindAction(stored: TriggerAction, field: string[] = []): BoundAction {
  const action = requireAction(stored.type, stored.subtype, field);
  const { inputs, ...settings } = stored.config ?? {};
  const config = parseInput(action.config, settings, [...field, 'config']);
  const effect = action.effect(config);
  let ownInputs: InputSchema | undefined;
  return {
    action,
    config,
    // A turn binds every trigger, and needs the inputs of few.
    get inputs() {
      return (ownInputs ??= action.inputs(config));
    },
    inputTemplates: parseTemplates(action, inputs, [...field, 'config', 'inputs']),
    effect,
    isRepeatable: effect !== 'WRITE' || action.honoursKey(config),
    integrationId: stored.integrationId,
    missingSecrets: missingSecretsIn(stored.config),
  };
}

export function fittingIntegrations(
  { action: { integration: need }, config }: BoundAction,
  ofWorkspace: Integration[],
): Integration[] {
  return ofWorkspace.filter(
    (each) => each.type === need?.type && need.objection(config, each.config) === null,
  );
}

/** With a `problem`, the action cannot run until the operator fixes it. */
export type IntegrationChoice =
  | { integration: Integration | null; problem?: undefined }
  | { integration?: undefined; problem: Fault };

export function chooseIntegration(
  bound: BoundAction,
  ofWorkspace: Integration[],
): IntegrationChoice {
  const { action, config, integrationId } = bound;
  const field = bound.missingSecrets;
  if (field.length > 0) return { problem: faultOf('SECRET_MISSING', { field }) };
  const need = action.integration;
  if (!need) return { integration: null };

  if (integrationId !== null) {
    const integration = ofWorkspace.find(
      ({ id, type }) => id === integrationId && type === need.type,
    );
    if (!integration) return { problem: faultOf('INTEGRATION_DELETED', { type: need.type }) };
    const objection = need.objection(config, integration.config);
    return objection ? { problem: objection } : { integration };
  }

  const [only, another] = fittingIntegrations(bound, ofWorkspace);
  if (another) return { problem: faultOf('INTEGRATION_AMBIGUOUS', { type: need.type }) };
  if (only || !need.isRequired) return { integration: only ?? null };
  return { problem: faultOf('INTEGRATION_MISSING', { type: need.type }) };
}

/** Whether a call in this conversation is only recorded, and not run. */
export function isSimulated(
  { simulatesWrites }: { simulatesWrites: boolean },
  { effect, action }: BoundAction,
): boolean {
  return simulatesWrites && effect === 'WRITE' && !action.staysInConversation;
}
