import { ChannelError } from '../channels/channel-error.js';
import type { IntegrationTryInput } from '../integrations/integration.inputs.js';
import {
  tested,
  type ConnectionTest,
  type IntegrationService,
} from '../integrations/integration.service.js';
import { isProvider, toProvider } from '../integrations/model-providers.js';
import { VendorError } from '../integrations/vendor.js';
import type { ModelGateway } from '../platform/model/gateway.js';
import { ModelError } from '../platform/model/model-error.js';
import type { Provider } from '../platform/model/types.js';
import type { OutboundHttp } from '../platform/outbound/http.js';
import { faultOf } from '../platform/reasons/reasons.js';
import type { UsageMeter } from '../usage/usage-meter.js';
import { NO_AGENT } from '../usage/usage-record.js';
import type { Actor } from '../workspaces/actor.js';
import type { WorkspaceService } from '../workspaces/workspace.service.js';
import { adviceFor } from './advice.js';
import { probeReply } from './chat-probes.js';
import { modelsOf } from './doctor.js';

interface Dependencies {
  model: ModelGateway;
  http: OutboundHttp;
  integrations: IntegrationService;
  workspaces: WorkspaceService;
  meter: UsageMeter;
}

/** Tests settings before they are saved, so that a wrong key never replaces one that works. */
export class IntegrationTryService {
  constructor(private readonly deps: Dependencies) {}

  /** Null when there is no way to test them. */
  async run(
    actor: Actor,
    id: string | null,
    input: IntegrationTryInput,
  ): Promise<ConnectionTest | null> {
    const { integrations, http } = this.deps;
    const { kind, integration } = await integrations.unsaved(actor, id, input);
    const opened = integrations.open(integration);
    if (isProvider(integration)) {
      const provider = toProvider(integration, () => opened.credentials);
      return this.askModel(integration.workspaceId, provider);
    }
    if (!kind.test) return null;
    try {
      return tested(true, await kind.test(opened, http));
    } catch (error) {
      if (!(error instanceof VendorError)) throw error;
      // A number is paired after its settings are saved, and these were accepted.
      const isUnpaired = error instanceof ChannelError && error.problem === 'DISCONNECTED';
      return tested(isUnpaired, error.report);
    }
  }

  /** Any reply will do. How good the model is, `modelTest` tells. */
  private async askModel(workspaceId: string, provider: Provider): Promise<ConnectionTest | null> {
    const { model: gateway, workspaces, meter } = this.deps;
    const workspace = await workspaces.load(workspaceId);
    const model = modelsOf(provider).reply;
    if (!model || (await meter.hasReachedCap(workspace))) return null;
    const payer = { workspace, agentId: NO_AGENT, conversationId: null };
    try {
      await probeReply({ gateway, model, onUsage: meter.recorder(payer, 'MODEL_TEST') });
      return tested(true, faultOf('MODEL_ANSWERED', { model: model.name }));
    } catch (error) {
      if (!(error instanceof ModelError)) throw error;
      const advice = adviceFor(error.kind, model, 'reply');
      const found = { model: model.name, detail: error.message, advice };
      return tested(false, faultOf('MODEL_DID_NOT_ANSWER', found));
    }
  }
}
