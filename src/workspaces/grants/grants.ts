import type { Transaction } from '../../platform/database/database.js';
import { notFound } from '../../platform/errors.js';
import { parseId } from '../../platform/ids.js';
import type { Signals } from '../../platform/signals.js';
import { revocationTopic } from '../actor.js';
import type { Authority } from '../members/authority.js';
import { PasswordReset, type Member } from '../members/member.js';
import { PERMISSIONS_OF, type MemberRole } from '../members/role.js';
import type { Grant, GrantSource, MadeGrant, SuspendedGrant } from './grant.js';
import { issuerIdsOf } from './token-grants.js';

export type EndContactTokens = (tx: Transaction, issuerIds: string[]) => Promise<void>;

/** The ids, once each is known to be among the grants. */
export function requireAmong(grants: Grant[], ids: string[], field: string): string[] {
  return ids.map((given, index) => {
    const id = parseId(given, [field, String(index)]);
    if (!grants.some((grant) => grant.id === id)) throw notFound([field, String(index)], 'grant');
    return id;
  });
}

/** Every kind of grant together. No access checks. A `role` of null is a removal. */
export class Grants {
  constructor(
    private readonly sources: GrantSource[],
    private readonly endContactTokens: EndContactTokens,
    private readonly signals: Pick<Signals, 'publish'>,
  ) {}

  /** What the member made, and could not make in that role. */
  async atStake(tx: Transaction, member: Member, role: MemberRole | null): Promise<MadeGrant[]> {
    const kept = role === null ? [] : PERMISSIONS_OF[role];
    const made: MadeGrant[] = [];
    for (const source of this.sources) made.push(...(await source.madeBy(tx, member)));
    return made.filter(({ needs }) => !kept.includes(needs));
  }

  async suspendedIn(tx: Transaction, workspaceId: string): Promise<SuspendedGrant[]> {
    const suspended: SuspendedGrant[] = [];
    for (const source of this.sources) {
      suspended.push(...((await source.suspendedIn?.(tx, workspaceId)) ?? []));
    }
    return suspended;
  }

  /** Revokes the grants that depended on the member's current role, except those in `adopted`. */
  async endRole(
    tx: Transaction,
    by: Authority,
    member: Member,
    { role, adopted }: { role: MemberRole | null; adopted: string[] },
  ): Promise<void> {
    const { em } = tx;
    // Any role may make a contact token, so the member's own end only with a removal.
    const issuerIds = (await issuerIdsOf(em, member)).filter((id) =>
      id === member.id ? role === null : !adopted.includes(id),
    );
    await this.endContactTokens(tx, issuerIds);

    for (const grant of await this.atStake(tx, member, role)) {
      if (adopted.includes(grant.id)) grant.adopt(by);
      else await grant.stop(by);
    }
    // Whoever was allowed to reset an attendant must not come to hold the token of an owner.
    await em.nativeDelete(PasswordReset, { memberId: member.id });
    tx.afterCommit(() => this.signals.publish(revocationTopic(member.id)));
  }
}
