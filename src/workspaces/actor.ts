import { Refusal } from '../platform/errors.js';
import { Ctx, defineEnum, type ArgumentDecorator } from '../platform/graphql/decorators.js';

export const Permission = defineEnum('Permission', 'What a credential may do.', {
  WORKSPACE_MANAGE:
    'Change the workspace, its members, its keys and its rates, and read usage and the audit trail.',
  INTEGRATIONS_MANAGE: "Change integrations and the judge's decisions.",
  AGENTS_MANAGE: 'Read and change agents, their triggers and their guardrails, and read usage.',
  CONVERSATIONS_READ: 'Read conversations, events, reviews and statistics.',
  CONVERSATIONS_WRITE: 'Start conversations, write in them and change them.',
  REVIEWS_REQUEST: "Have an external agent's replies reviewed.",
});
export type Permission = keyof typeof Permission;

/** A member or an API key, acting for the business. */
export interface Staff {
  kind: 'staff';
  /** The key's or the member's id. */
  id: string;
  /** For a member: the sign-in behind this request, which can be revoked by itself. */
  sessionId?: string;
  /** The member who is responsible for this credential: themselves, or the maker of the key. */
  makerId: string | null;
  name: string;
  workspaceId: string;
  permissions: readonly Permission[];
  /** When set, this agent is the only one within reach. */
  agentId: string | null;
  persistedOnly: boolean;
}

/** Holds the token of one conversation. */
export interface ContactActor {
  kind: 'contact';
  workspaceId: string;
  conversationId: string;
}

export type Actor = Staff | ContactActor | { kind: 'anonymous' };

/** Hands a resolver the actor behind the request. */
export function CurrentActor(): ArgumentDecorator {
  return Ctx('actor');
}

export function can(actor: Actor, ...anyOf: Permission[]): boolean {
  return actor.kind === 'staff' && anyOf.some((each) => actor.permissions.includes(each));
}

export function requireCredential(actor: Actor): Staff | ContactActor {
  if (actor.kind !== 'anonymous') return actor;
  throw new Refusal('UNAUTHENTICATED', 'Send a credential as "Authorization: Bearer <key>".');
}

export function requirePermission(actor: Actor, ...anyOf: Permission[]): Staff {
  const known = requireCredential(actor);
  if (known.kind === 'staff' && can(known, ...anyOf)) return known;
  throw new Refusal('FORBIDDEN', `This needs the permission ${anyOf.join(' or ')}.`);
}

/** For what reaches beyond one agent. */
export function requireWholeWorkspace(actor: Actor, ...anyOf: Permission[]): Staff {
  const staff = requirePermission(actor, ...anyOf);
  if (staff.agentId === null) return staff;
  throw new Refusal('FORBIDDEN', 'A key that is limited to one agent cannot do this.');
}

/** For exporting and deleting people's data. A key has only the permissions that it was given. */
export function refuseAttendant(staff: Staff, toDo: string): void {
  if (staff.sessionId === undefined || can(staff, 'AGENTS_MANAGE')) return;
  throw new Refusal('FORBIDDEN', `Only a manager or an owner can ${toDo}.`);
}

export function reachesAgent(staff: Staff, agentId: string): boolean {
  return staff.agentId === null || staff.agentId === agentId;
}

/** The condition for rows that carry a workspace and an agent. */
export function withinReach(staff: Staff): { workspaceId: string; agentId?: string } {
  const { workspaceId, agentId } = staff;
  return agentId === null ? { workspaceId } : { workspaceId, agentId };
}

/** Every id whose revocation ends this actor's access. */
export function revocableIdsOf(actor: Staff | ContactActor): string[] {
  if (actor.kind === 'contact') return [actor.conversationId];
  return actor.sessionId === undefined ? [actor.id] : [actor.id, actor.sessionId];
}

/** The signal that closes a credential's subscriptions. A contact's goes by its conversation. */
export function revocationTopic(credentialId: string): string {
  return `revoked:${credentialId}`;
}
