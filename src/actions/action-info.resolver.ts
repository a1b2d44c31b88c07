import { IntegrationType } from '../integrations/integration-kind.js';
import {
  Field,
  Json,
  ObjectType,
  OptionalField,
  Query,
  Resolver,
} from '../platform/graphql/decorators.js';
import type { JsonObject } from '../platform/text/json.js';
import { jsonSchemaOf } from '../platform/validation.js';
import { CurrentActor, requirePermission, type Actor } from '../workspaces/actor.js';
import { ActionEffect, ActionType, type Action } from './action.js';
import { ACTIONS } from './actions.js';
import { returnsBusinessData } from './returned-data.js';

@ObjectType('One thing that a trigger can do, with what a page needs to draw its form.')
class ActionInfo {
  @Field(() => ActionType, 'The kind of action.')
  type!: ActionType;

  @OptionalField(() => String, 'Its subtype, where the type has any.')
  subtype!: string | null;

  @Field(() => String, 'Its name in Portuguese.')
  label!: string;

  @Field(() => String, "A description to start a trigger's from, in Portuguese.")
  suggestedDescription!: string;

  @Field(
    () => Boolean,
    "The `shareResults` to start from: true if it returns the business's own data.",
  )
  suggestedShareResults!: boolean;

  @OptionalField(() => ActionEffect, 'Null where the config decides, as for a webhook.')
  effect!: ActionEffect | null;

  @OptionalField(() => Json, 'The JSON Schema of its inputs. Null where the config decides.')
  inputs!: JsonObject | null;

  @Field(() => Json, 'The JSON Schema of `config`, which also takes `inputs`.')
  configSchema!: JsonObject;

  @OptionalField(() => IntegrationType, 'The integration that it uses, if any.')
  integrationType!: IntegrationType | null;
}

function describe(action: Action): ActionInfo {
  const byDefault = action.config.safeParse({});
  return {
    type: action.type,
    subtype: action.subtype,
    label: action.label,
    suggestedDescription: action.description,
    suggestedShareResults: returnsBusinessData(action),
    effect: byDefault.success ? action.effect(byDefault.data) : null,
    inputs: byDefault.success ? action.inputs(byDefault.data) : null,
    configSchema: jsonSchemaOf(action.config),
    integrationType: action.integration?.type ?? null,
  };
}

@Resolver()
export class ActionInfoResolver {
  @Query(() => [ActionInfo], 'Every action, one item per subtype. Requires `AGENTS_MANAGE`.')
  actions(@CurrentActor() actor: Actor): ActionInfo[] {
    requirePermission(actor, 'AGENTS_MANAGE');
    return ACTIONS.map(describe);
  }
}
