import { GraphQLError, type GraphQLSchema } from 'graphql';
import { z } from 'zod';
import type { Database } from '../../platform/database/database.js';
import { Refusal } from '../../platform/errors.js';
import { sha256 } from '../../platform/secrets.js';
import type { Actor } from '../../workspaces/actor.js';
import type { ApiKeyService } from '../../workspaces/api-key.service.js';
import { parseManifest } from './manifest.js';
import { PersistedOperation } from './persisted-operation.js';

/** As it came over either transport, before any validation. */
export interface OperationRequest {
  query?: unknown;
  extensions?: unknown;
}

const byHash = z.object({ persistedQuery: z.object({ sha256Hash: z.hash('sha256') }) });

function isPersistedOnly(actor: Actor): boolean {
  return actor.kind === 'staff' && actor.persistedOnly;
}

function notRegistered(): Refusal {
  return new Refusal('FORBIDDEN', 'This key runs only the operations registered for it.');
}

export class PersistedOperations {
  constructor(
    private readonly db: Database,
    private readonly keys: ApiKeyService,
  ) {}

  /** Adds to the key's operations, all or none. Returns how many the manifest holds. */
  async register(
    actor: Actor,
    apiKeyId: string,
    manifest: unknown,
    schema: GraphQLSchema,
  ): Promise<number> {
    if (isPersistedOnly(actor)) {
      throw new Refusal('FORBIDDEN', 'A key on persisted operations cannot register any.');
    }
    const key = await this.keys.require(actor, apiKeyId, 'apiKeyId');
    const documents = parseManifest(manifest, schema);
    const rows = [...documents].map(([hash, body]) => ({ apiKeyId: key.id, hash, body }));
    if (rows.length > 0) {
      const insert = this.db.fork().createQueryBuilder(PersistedOperation).insert(rows);
      await insert.onConflict(['apiKeyId', 'hash']).ignore().execute();
    }
    return rows.length;
  }

  /** The document that a request may run. Undefined when it neither holds nor names one. */
  async chooseSource(actor: Actor, request: OperationRequest): Promise<string | undefined> {
    const sent = typeof request.query === 'string' && request.query !== '' ? request.query : null;
    if (sent !== null) {
      if (isPersistedOnly(actor) && !(await this.find(actor, sha256(sent)))) throw notRegistered();
      return sent;
    }
    const hash = byHash.safeParse(request.extensions).data?.persistedQuery.sha256Hash;
    if (hash === undefined) return undefined;
    const registered = await this.find(actor, hash.toLowerCase());
    if (registered) return registered.body;
    // Apollo's clients know this error by its message, and send the whole document next.
    throw new GraphQLError('PersistedQueryNotFound', {
      extensions: { code: 'PERSISTED_QUERY_NOT_FOUND' },
    });
  }

  private async find(actor: Actor, hash: string): Promise<PersistedOperation | null> {
    if (actor.kind !== 'staff') return null;
    return this.db.fork().findOne(PersistedOperation, { apiKeyId: actor.id, hash });
  }
}
