import type { Transaction } from '../../platform/database/database.js';
import {
  defineEnum,
  Field,
  ID,
  ObjectType,
  OptionalField,
} from '../../platform/graphql/decorators.js';
import type { Permission } from '../actor.js';
import type { Authority } from '../members/authority.js';
import type { Member } from '../members/member.js';

export const GrantKind = defineEnum('GrantKind', 'A way in, or a way for data to leave.', {
  API_KEY: 'A key. Stopping it revokes it.',
  EVENT_WEBHOOK: 'An event webhook. Stopping it pauses it.',
  FORWARDING: "An external agent's address. Stopping it removes the address.",
  INVITATION: 'A pending invitation. Stopping it deletes it.',
  PASSWORD_RESET: 'An unused reset token. Stopping it deletes it.',
});
export type GrantKind = keyof typeof GrantKind;

@ObjectType("Access to the workspace that works without its maker's sign-in.")
export class Grant {
  @Field(() => ID, "Its id. For forwarding, the agent's; for a reset token, its member's.")
  id!: string;

  @Field(() => GrantKind, 'What it is.')
  kind!: GrantKind;

  @Field(() => String, "Its name, its agent's name, or the e-mail that it is for.")
  name!: string;

  @OptionalField(() => String, 'The origin of the address that it sends to, if it has one.')
  destination?: string;
}

export interface MadeGrant extends Grant {
  /** The grant ends when its creator loses this. */
  needs: Permission;
  adopt(by: Authority): void;
  stop(by: Authority): void | Promise<void>;
}

export interface SuspendedGrant extends Grant {
  makerId: string | null;
  resume(by: Authority, makerId: string | null): void;
}

/** The grants of one kind. What it gives is changed in the transaction that found it. */
export interface GrantSource {
  madeBy(tx: Transaction, member: Member): Promise<MadeGrant[]>;
  /** Left out by a kind that a restore deletes. */
  suspendedIn?(tx: Transaction, workspaceId: string): Promise<SuspendedGrant[]>;
}
