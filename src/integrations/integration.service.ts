import {
  ForeignKeyConstraintViolationException,
  LockMode,
  type EntityManager,
} from '@mikro-orm/postgresql';
import { z } from 'zod';
import { loadManyBy } from '../platform/database/batching.js';
import type { Database } from '../platform/database/database.js';
import { pageById, type Page, type PageRequest } from '../platform/database/paging.js';
import { conflict, invalid, notFound } from '../platform/errors.js';
import { newId, parseId } from '../platform/ids.js';
import type { Provider } from '../platform/model/types.js';
import type { OutboundHttp } from '../platform/outbound/http.js';
import type { Fault } from '../platform/reasons/reasons.js';
import type { SecretBox } from '../platform/secrets/secrets.js';
import { givenFields, parseInput, text } from '../platform/validation.js';
import {
  requirePermission,
  requireWholeWorkspace,
  type Actor,
  type Staff,
} from '../workspaces/actor.js';
import {
  about,
  audit,
  changesFrom,
  withoutValuesOf,
  type AuditAction,
} from '../workspaces/audit/audit-entry.js';
import { describeKind, type IntegrationTypeInfo } from './integration-info.js';
import {
  originOf,
  type IntegrationConfig,
  type IntegrationKind,
  type IntegrationType,
  type OpenIntegration,
  type SettingFault,
} from './integration-kind.js';
import type { IntegrationUsers, UsingTrigger } from './integration-users.js';
import type {
  IntegrationCreateInput,
  IntegrationTryInput,
  IntegrationUpdateInput,
} from './integration.inputs.js';
import { Integration } from './integration.js';
import { isProvider, toProvider } from './model-providers.js';
import { VendorError } from './vendor.js';

interface Settings {
  name: string;
  config: IntegrationConfig;
  credentials: object;
}

function schemaOf({ config, credentials }: IntegrationKind): z.ZodObject<{
  [Key in keyof Settings]: z.ZodType<Settings[Key]>;
}> {
  return z.object({ name: text(200), config, credentials });
}

export interface ConnectionTest {
  works: boolean;
  detail: string;
  report: Fault;
}

export function tested(works: boolean, report: Fault): ConnectionTest {
  return { works, detail: report.message, report };
}

function originsOf(kind: IntegrationKind, config: IntegrationConfig): string {
  return String((kind.destinations?.(config) ?? [config.baseUrl]).map(originOf));
}

/** For an update, call it before assigning `fields`. Credentials count as changed when given. */
function auditIntegration(
  em: EntityManager,
  staff: Staff,
  action: AuditAction,
  integration: Integration,
  fields: object = {},
): void {
  const changes = changesFrom(action === 'CREATED' ? {} : integration, fields);
  audit(em, staff, {
    action,
    ...about('INTEGRATION', integration),
    changes: withoutValuesOf(['config', 'credentials'], changes),
  });
}

async function lock(em: EntityManager, { workspaceId }: Staff, id: string): Promise<Integration> {
  const where = { id: parseId(id, ['id']), workspaceId };
  const found = await em.findOne(Integration, where, { lockMode: LockMode.PESSIMISTIC_WRITE });
  if (!found) throw notFound(['id'], 'integration');
  return found;
}

function refuse(fault: SettingFault | null | undefined): void {
  if (fault) throw invalid(['input', ...fault.field], fault);
}

export class IntegrationService {
  readonly loadOfWorkspace = loadManyBy(this.db, Integration, 'workspaceId');
  /** Set by the triggers' service, which is made after this one. */
  users: IntegrationUsers | undefined;
  /** Runs in the transaction that changes an integration's config or credentials. */
  afterChange?: (
    em: EntityManager,
    changed: Integration,
    earlier: IntegrationConfig,
  ) => Promise<void>;

  constructor(
    private readonly db: Database,
    private readonly secrets: SecretBox,
    private readonly http: OutboundHttp,
    private readonly kinds: readonly IntegrationKind[],
  ) {}

  /** Throws when the secret key is not the one that sealed the credentials. */
  open({ id, config, sealedCredentials }: Integration): OpenIntegration {
    return { id, config, credentials: this.secrets.open(sealedCredentials, id) as object };
  }

  /** With `overrides`, as a trigger's config changes the integration's. */
  faultIn(integration: Integration, overrides: object = {}): SettingFault | null {
    const kind = this.kindOf(integration.type);
    if (!kind.faultIn) return null;
    const credentials = this.readableCredentials(integration);
    return credentials && kind.faultIn(integration.config, credentials, overrides);
  }

  async triggersUsing(actor: Actor, integration: Integration): Promise<UsingTrigger[]> {
    requireWholeWorkspace(actor, 'INTEGRATIONS_MANAGE', 'AGENTS_MANAGE');
    return (await this.users?.list(this.db.fork(), integration)) ?? [];
  }

  /** Oldest first. No access check. */
  async providersOf(workspaceId: string): Promise<Provider[]> {
    const integrations = await this.loadOfWorkspace(workspaceId);
    return integrations
      .filter(isProvider)
      .map((integration) => toProvider(integration, () => this.open(integration).credentials));
  }

  types(actor: Actor): IntegrationTypeInfo[] {
    requirePermission(actor, 'INTEGRATIONS_MANAGE', 'AGENTS_MANAGE');
    return this.kinds.map(describeKind);
  }

  async test(actor: Actor, id: string): Promise<ConnectionTest> {
    requireWholeWorkspace(actor, 'INTEGRATIONS_MANAGE');
    const integration = await this.find(actor, id);
    if (!integration) throw notFound(['id'], 'integration');
    const kind = this.kindOf(integration.type);
    if (!kind.test) throw invalid(['id'], 'INTEGRATION_NOT_TESTABLE', { type: kind.type });
    try {
      return tested(true, await kind.test(this.open(integration), this.http));
    } catch (error) {
      if (error instanceof VendorError) return tested(false, error.report);
      throw error;
    }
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
    const staff = requireWholeWorkspace(actor, 'INTEGRATIONS_MANAGE');
    const integration = this.build(staff, input);
    return this.db.transaction(async ({ em }) => {
      const { name, config, type } = integration;
      em.persist(integration);
      auditIntegration(em, staff, 'CREATED', integration, { name, config, type, credentials: {} });
      await this.users?.attach(em, integration);
      return integration;
    });
  }

  update(actor: Actor, id: string, input: IntegrationUpdateInput): Promise<Integration> {
    const staff = requireWholeWorkspace(actor, 'INTEGRATIONS_MANAGE');
    return this.db.transaction(async ({ em }) => {
      const integration = await lock(em, staff, id);
      const { credentials, ...changes } = this.parseChanges(integration, input);
      auditIntegration(em, staff, 'UPDATED', integration, { ...changes, credentials });
      const earlier = integration.config;
      Object.assign(integration, changes);
      if (changes.config || credentials) {
        this.store(integration, credentials);
        await this.afterChange?.(em, integration, earlier);
      }
      if (changes.config) await this.users?.attach(em, integration);
      return integration;
    });
  }

  delete(actor: Actor, id: string): Promise<{ id: string; stopped: UsingTrigger[] }> {
    const staff = requireWholeWorkspace(actor, 'INTEGRATIONS_MANAGE');
    return this.db.transaction(async ({ em }) => {
      const integration = await lock(em, staff, id);
      await em.nativeDelete(Integration, integration.id).catch((error: unknown) => {
        if (!(error instanceof ForeignKeyConstraintViolationException)) throw error;
        if (isProvider(integration)) throw conflict(['id'], 'INTEGRATION_USED_BY_AGENT');
        throw conflict(['id'], 'INTEGRATION_USED_BY_CHANNEL');
      });
      auditIntegration(em, staff, 'DELETED', integration);
      return { id: integration.id, stopped: (await this.users?.stop(em, integration)) ?? [] };
    });
  }

  /** The integration as saving `input` would leave it, in no unit of work. */
  async unsaved(
    actor: Actor,
    id: string | null,
    input: IntegrationTryInput,
  ): Promise<{ kind: IntegrationKind; integration: Integration }> {
    const staff = requireWholeWorkspace(actor, 'INTEGRATIONS_MANAGE');
    const { type, config, credentials } = input;
    if (id === null) {
      if (!type) throw invalid(['input', 'type'], 'REQUIRED');
      const integration = this.build(staff, { type, name: type, config, credentials });
      return { kind: this.kindOf(type), integration };
    }
    const integration = await this.find(staff, id);
    if (!integration) throw notFound(['id'], 'integration');
    const changes = this.parseChanges(integration, { config, credentials });
    integration.config = changes.config ?? integration.config;
    this.store(integration, changes.credentials);
    if (!this.readableCredentials(integration)) {
      throw invalid(['input', 'credentials'], 'CREDENTIALS_NEEDED_AGAIN');
    }
    return { kind: this.kindOf(integration.type), integration };
  }

  private build({ workspaceId }: Staff, input: IntegrationCreateInput): Integration {
    const kind = this.kindOf(input.type);
    const given = parseInput(schemaOf(kind), { config: {}, ...givenFields(input) }, ['input']);
    const { credentials, ...fields } = {
      ...given,
      ...kind.toStore?.(given.config, given.credentials, null),
    };
    refuse(kind.faultIn?.(fields.config, credentials));
    const id = newId();
    const sealedCredentials = this.secrets.seal(credentials, id);
    const stored = { ...fields, type: input.type, id, workspaceId, sealedCredentials };
    return Object.assign(new Integration(), stored);
  }

  private parseChanges(integration: Integration, input: IntegrationUpdateInput): Partial<Settings> {
    const kind = this.kindOf(integration.type);
    const changes = parseInput(schemaOf(kind).partial(), givenFields(input), ['input']);
    const origins = originsOf(kind, changes.config ?? integration.config);
    if (!changes.credentials && origins !== originsOf(kind, integration.config)) {
      // Otherwise anyone who may edit could read the secrets, by pointing them at their own host.
      throw invalid(['input', 'credentials'], 'CREDENTIALS_NEEDED_AGAIN');
    }
    return changes;
  }

  /** After a change of settings. Without `given`, the credentials stay. */
  private store(integration: Integration, given: object | undefined): void {
    const kind = this.kindOf(integration.type);
    let credentials = given;
    if (kind.toStore) {
      const stored = this.readableCredentials(integration);
      const kept = given ?? stored;
      if (!kept) throw invalid(['input', 'credentials'], 'CREDENTIALS_NEEDED_AGAIN');
      ({ config: integration.config, credentials } = kind.toStore(
        integration.config,
        kept,
        stored,
      ));
    }
    if (credentials) integration.sealedCredentials = this.secrets.seal(credentials, integration.id);
    refuse(this.faultIn(integration));
  }

  private readableCredentials(integration: Integration): object | null {
    try {
      return this.open(integration).credentials;
    } catch {
      // Whatever uses them reports that, and the integration must stay editable.
      return null;
    }
  }

  private kindOf(type: IntegrationType): IntegrationKind {
    const kind = this.kinds.find((each) => each.type === type);
    if (!kind) throw new Error(`No integration is listed for ${type}.`);
    return kind;
  }
}
