import { invalid } from '../platform/errors.js';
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

export function checkHasTeam(conversation: Conversation, field: string[]): void {
  if (conversation.mode === 'COPILOT') throw invalid(field, 'COPILOT_NOT_FOR_TEAM');
}
