import { GraphQLError, type ExecutionArgs, type ExecutionResult } from 'graphql';
import { z } from 'zod';
import type { Database } from '../../platform/database/database.js';
import { Refusal } from '../../platform/errors.js';
import { sha256 } from '../../platform/secrets/secrets.js';
import type { Signals } from '../../platform/signals.js';
import type { Actor } from '../../workspaces/actor.js';
import { isPartner, refusePartner } from '../../workspaces/partner.js';
import { fingerprintOf, introspects, readHash } from './documents.js';
import { PersistedOperation } from './persisted-operation.js';
import { revocable } from './revocable-stream.js';

/** A revocation's signal can be lost, so a running subscription is also checked this often. */
const RECHECK_EVERY_MS = 30_000;

/** As it came over either transport, before any validation. */
export interface OperationRequest {
  query?: unknown;
  extensions?: unknown;
}

const byHash = z.object({ persistedQuery: z.object({ sha256Hash: z.string() }) });

/** The signal whose payload is the hashes that a key has just lost. */
export function revokedOperationsTopic(apiKeyId: string): string {
  return `revoked-operations:${apiKeyId}`;
}

function textOf({ query }: OperationRequest): string | undefined {
  return typeof query === 'string' && query !== '' ? query : undefined;
}

/** Decides which document a request runs, and for how long. */
export class PersistedOperations {
  constructor(
    private readonly db: Database,
    private readonly signals: Signals,
  ) {}

  /** The document that a request may run. Undefined when it neither holds nor names one. */
  async chooseSource(actor: Actor, request: OperationRequest): Promise<string | undefined> {
    const sent = textOf(request);
    if (sent !== undefined && !isPartner(actor)) return sent;

    const source = await (sent ? this.matching(actor, sent) : this.named(actor, request));
    if (source !== undefined && introspects(source)) refusePartner(actor, 'read the schema');
    return source;
  }

  /** Ends a subscription with an error once its registered operation is revoked. */
  endOnRevocation(
    request: OperationRequest,
    { document, contextValue }: ExecutionArgs,
    result: ExecutionResult | AsyncIterable<ExecutionResult>,
  ): ExecutionResult | AsyncIterable<ExecutionResult> {
    const { actor } = contextValue as { actor: Actor };
    if (!(Symbol.asyncIterator in result) || actor.kind !== 'staff') return result;
    if (textOf(request) !== undefined && !isPartner(actor)) return result;

    const hash = sha256(document.loc?.source.body ?? '');
    return revocable(result, (revoke) =>
      this.watch(actor.id, hash, () =>
        revoke(new Refusal('FORBIDDEN', 'This operation is no longer registered for this key.')),
      ),
    );
  }

  private watch(apiKeyId: string, hash: string, onRevoked: () => void): () => void {
    const recheck = async (): Promise<void> => {
      // An outage revokes nothing, and the next check asks again.
      const rows = this.db.fork().count(PersistedOperation, { apiKeyId, hash });
      if ((await rows.catch(() => null)) === 0) onRevoked();
    };
    const stopListening = this.signals.listen<string[]>(
      revokedOperationsTopic(apiKeyId),
      (hashes) => {
        if (hashes.includes(hash)) onRevoked();
      },
    );
    const timer = setInterval(() => void recheck(), RECHECK_EVERY_MS);
    // It may have been revoked while the subscription was starting.
    void recheck();
    return () => {
      stopListening();
      clearInterval(timer);
    };
  }

  /** What runs is always the registered text, never the partner's. */
  private async matching(actor: Actor, sent: string): Promise<string> {
    const exact = await this.find(actor, { hash: sha256(sent) });
    if (exact !== undefined) return exact;

    const fingerprint = fingerprintOf(sent);
    const alike = fingerprint === null ? undefined : await this.find(actor, { fingerprint });
    if (alike !== undefined) return alike;
    throw new Refusal('FORBIDDEN', 'This key runs only the operations registered for it.');
  }

  private async named(actor: Actor, { extensions }: OperationRequest): Promise<string | undefined> {
    const id = byHash.safeParse(extensions).data?.persistedQuery.sha256Hash;
    const hash = readHash(id ?? '');
    if (hash === null) return undefined;
    const registered = await this.find(actor, { hash });
    if (registered !== undefined) return registered;
    // Apollo's clients know this error by its message, and send the whole document next.
    throw new GraphQLError('PersistedQueryNotFound', {
      extensions: { code: 'PERSISTED_QUERY_NOT_FOUND' },
    });
  }

  private async find(
    actor: Actor,
    where: { hash: string } | { fingerprint: string },
  ): Promise<string | undefined> {
    if (actor.kind !== 'staff') return undefined;
    const newest = { orderBy: { createdAt: 'desc' } } as const;
    const row = await this.db
      .fork()
      .findOne(PersistedOperation, { apiKeyId: actor.id, ...where }, newest);
    return row?.body;
  }
}
