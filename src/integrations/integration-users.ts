import type { EntityManager } from '@mikro-orm/postgresql';
import { Field, ID, ObjectType } from '../platform/graphql/decorators.js';
import type { Integration } from './integration.js';

@ObjectType('A trigger that uses an integration.')
export class UsingTrigger {
  @Field(() => ID, "The trigger's id.")
  id!: string;

  @Field(() => String, "The trigger's name.")
  name!: string;

  @Field(() => ID, "Its agent's id.")
  agentId!: string;

  @Field(() => String, "Its agent's name.")
  agentName!: string;
}

/** Triggers import integrations, so integrations reach them through this. */
export interface IntegrationUsers {
  list(em: EntityManager, integration: Integration): Promise<UsingTrigger[]>;
  /** Gives a new or changed integration to the triggers that have none, and that only it fits. */
  attach(em: EntityManager, integration: Integration): Promise<void>;
  /** For an integration that is being deleted. Gives the triggers that were using it. */
  stop(em: EntityManager, integration: Integration): Promise<UsingTrigger[]>;
}
