import type { Signals } from '../../platform/signals.js';
import { revocationTopic } from '../../workspaces/actor.js';
import type { EndContactTokens } from '../../workspaces/grants/grants.js';

/** Ends the contact tokens that some members or keys made, and closes their subscriptions. */
export function contactTokenEnder(signals: Pick<Signals, 'publish'>): EndContactTokens {
  return async (tx, issuerIds) => {
    if (issuerIds.length === 0) return;
    const ended = await tx.em.execute<{ id: string }[]>(
      `with locked as (
         select id from conversation where contact_token_issuer_id in (?) order by id for update
       ), ended as (
         update conversation set contact_token_hash = null, contact_token_issuer_id = null
         where id in (select id from locked) returning id
       ) select id from ended`,
      [issuerIds],
    );
    tx.afterCommit(() => ended.forEach(({ id }) => signals.publish(revocationTopic(id))));
  };
}
