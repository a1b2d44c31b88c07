import { Refusal } from '../platform/errors.js';
import type { Actor } from './actor.js';

/** A partner holds a key that runs only the operations registered for it. */
export function isPartner(actor: Actor): boolean {
  return actor.kind === 'staff' && actor.persistedOnly;
}

/** For whatever would take a partner past its operations, even if one of them asks for it. */
export function refusePartner(actor: Actor, toDo: string): void {
  if (!isPartner(actor)) return;
  throw new Refusal('FORBIDDEN', `A key on persisted operations cannot ${toDo}.`);
}
