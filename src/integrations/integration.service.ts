import { LockMode, type EntityManager } from '@mikro-orm/postgresql';
import { z } from 'zod';
import { loadManyBy, type Load } from '../platform/database/batching.js';
import type { Database } from '../platform/database/database.js';
import { pageById, type Page, type PageRequest } from '../platform/database/paging.js';
import { invalid, notFound } from '../platform/errors.js';
import { newId, parseId } from '../platform/ids.js';
import type { SecretBox } from '../platform/secrets.js';
import { givenFields, parseInput, text } from '../platform/validation.js';
import { requireWholeWorkspace, type Actor } from '../workspaces/actor.js';
import { INTEGRATION_SHAPES, originOf, type OpenIntegration } from './integration-types.js';
import type { IntegrationCreateInput, IntegrationUpdateInput } from './integration.inputs.js';
import { Integration } from './integration.js';

const name = text(200);

async function lock(em: EntityManager, actor: Actor, id: string): Promise<Integration> {
  const { workspaceId } = requireWholeWorkspace(actor, 'INTEGRATIONS_MANAGE');
  const where = { id: parseId(id, ['id']), workspaceId };
  const found = await em.findOne(Integration, where, { lockMode: LockMode.PESSIMISTIC_WRITE });
  if (!found) throw notFound(['id'], 'integration');
  return found;
}

export class IntegrationService {
  readonly loadOfWorkspace: Load<Integration[]>;

  constructor(
    private readonly db: Database,
    private readonly secrets: SecretBox,
  ) {
    this.loadOfWorkspace = loadManyBy(db, Integration, 'workspaceId');
  }

  /** Throws when the secret key is not the one that sealed the credentials. */
  open({ id, config, sealedCredentials }: Integration): OpenIntegration {
    return { config, credentials: this.secrets.open(sealedCredentials, id) } as OpenIntegration;
  }

  find(actor: Actor, id: string): Promise<Integration | null> {
    const { workspaceId } = requireWholeWorkspace(actor, 'INTEGRATIONS_MANAGE', 'AGENTS_MANAGE');
    return this.db.fork().findOne(Integration, { id: parseId(id, ['id']), workspaceId });
  }

  list(actor: Actor, page: PageRequest): Promise<Page<Integration>> {
    const { workspaceId } = requireWholeWorkspace(actor, 'INTEGRATIONS_MANAGE', 'AGENTS_MANAGE');
    return pageById(this.db, Integration, { workspaceId }, page);
  }

  create(actor: Actor, input: IntegrationCreateInput): Promise<Integration> {
    const { workspaceId } = requireWholeWorkspace(actor, 'INTEGRATIONS_MANAGE');
    const schema = z.object({ name, ...INTEGRATION_SHAPES[input.type] });
    const { credentials, ...fields } = parseInput(schema, input, ['input']);
    const id = newId();
    const sealedCredentials = this.secrets.seal(credentials, id);
    return this.db.transaction(({ em }) =>
      em.create(Integration, { ...fields, id, workspaceId, type: input.type, sealedCredentials }),
    );
  }

  update(actor: Actor, id: string, input: IntegrationUpdateInput): Promise<Integration> {
    return this.db.transaction(async ({ em }) => {
      const integration = await lock(em, actor, id);
      const schema = z.object({ name, ...INTEGRATION_SHAPES[integration.type] }).partial();
      const { credentials, ...changes } = parseInput(schema, givenFields(input), ['input']);

      const { baseUrl } = changes.config ?? integration.config;
      if (credentials) {
        integration.sealedCredentials = this.secrets.seal(credentials, integration.id);
      } else if (originOf(baseUrl) !== originOf(integration.config.baseUrl)) {
        // Otherwise anyone who may edit could read the secrets, by pointing them at their own host.
        throw invalid(
          ['input', 'credentials'],
          'Give the credentials again when the host changes.',
        );
      }
      return Object.assign(integration, changes);
    });
  }

  delete(actor: Actor, id: string): Promise<string> {
    return this.db.transaction(async ({ em }) => {
      const integration = await lock(em, actor, id);
      em.remove(integration);
      return integration.id;
    });
  }
}
