import { Extensions } from 'type-graphql';
import { invalid } from '../platform/errors.js';
import { Field, FieldResolver, NULLABLE, type TypeOf } from '../platform/graphql/decorators.js';
import {
  can,
  reachesAgent,
  requirePermission,
  type Actor,
  type ContactActor,
  type Permission,
  type Staff,
} from '../workspaces/actor.js';
import type { Conversation } from './conversation.js';

/** A contact needs no permission, since its token reaches one conversation only. */
export function requireContactOr(actor: Actor, permission: Permission): Staff | ContactActor {
  return actor.kind === 'contact' ? actor : requirePermission(actor, permission);
}

export function reaches(
  actor: Staff | ContactActor,
  conversation: Conversation | null,
): conversation is Conversation {
  if (conversation?.workspaceId !== actor.workspaceId) return false;
  if (actor.kind === 'contact') return conversation.id === actor.conversationId;
  const isPrivateToAnother = conversation.ownerId !== null && conversation.ownerId !== actor.id;
  return reachesAgent(actor, conversation.agentId) && !isPrivateToAnother;
}

/** The value of a field that is meant for the team, and null for everyone else. */
export function forTeam<Value>(actor: Actor, value: () => Value): Value | null {
  return can(actor, 'CONVERSATIONS_READ') ? value() : null;
}

/** An optional field that only the team can read. api/schema.ts gives everyone else null. */
export function TeamField(type: TypeOf, description: string): PropertyDecorator {
  return (target, key) => {
    Field(type, description, NULLABLE)(target, key);
    Extensions({ isForTeam: true })(target, key);
  };
}

/** As `TeamField`, for a resolver's method, which is not called for anyone else. */
export function TeamFieldResolver(type: TypeOf, description: string): MethodDecorator {
  return (target, key, descriptor) => {
    FieldResolver(type, description, NULLABLE)(target, key, descriptor);
    Extensions({ isForTeam: true })(target, key);
  };
}

export function checkHasTeam(conversation: Conversation, field: string[]): void {
  if (conversation.mode === 'COPILOT') throw invalid(field, 'COPILOT_NOT_FOR_TEAM');
}
