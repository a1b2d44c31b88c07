import {
  failed,
  unconfirmed,
  type ActionResult,
  type ActionServices,
} from '../../actions/action.js';
import type { Surroundings } from '../../actions/templates.js';
import type { AgentService } from '../../agents/agent.service.js';
import type { ConversationStore } from '../../conversations/conversation-store.js';
import type { Conversation } from '../../conversations/conversation.js';
import type { OpenIntegration } from '../../integrations/integration-types.js';
import type { IntegrationService } from '../../integrations/integration.service.js';
import type { Log } from '../../platform/log.js';
import { chooseIntegration, type BoundAction } from '../bound-action.js';
import { mapInputs } from '../input-mapping.js';
import { cutForModel } from './model-report.js';
import type { TriggerRun } from './trigger-run.js';

interface Dependencies {
  services: ActionServices;
  integrations: IntegrationService;
  conversations: ConversationStore;
  agents: AgentService;
  log: Log;
}

/** Whether another try could help, and cannot make a write happen twice. */
export function mayTryAgain(result: ActionResult, bound: BoundAction): boolean {
  return result.isTransient && (result.status === 'FAILED' || bound.isRepeatable);
}

/** Once a try may have gone through, a later failure does not prove that nothing happened. */
export function keepingDoubt(result: ActionResult, wasInDoubt: boolean): ActionResult {
  return wasInDoubt && result.status === 'FAILED' ? { ...result, status: 'UNCONFIRMED' } : result;
}

/** Makes one try of a run's action. It knows nothing of records or repeats. */
export class ActionRunner {
  constructor(private readonly deps: Dependencies) {}

  async tryOnce(
    run: Pick<TriggerRun, 'id' | 'arguments'>,
    bound: BoundAction,
    conversation: Conversation,
  ): Promise<ActionResult> {
    const { integrations, services, log } = this.deps;
    const [surroundings, ofWorkspace] = await Promise.all([
      this.surroundingsOf(conversation),
      integrations.loadOfWorkspace(conversation.workspaceId),
    ]);
    const choice = chooseIntegration(bound, ofWorkspace);
    if (choice.problem !== undefined) return failed(choice.problem);

    let integration: OpenIntegration | null;
    try {
      integration = choice.integration && integrations.open(choice.integration);
    } catch (err) {
      log.error(
        { err, integrationId: choice.integration?.id },
        'CRIVO_SECRET_KEY does not open an integration',
      );
      return failed("The integration's credentials cannot be read.");
    }

    const args = run.arguments ?? {};
    const inputs = Object.keys(bound.inputs.properties);
    const call = {
      config: bound.config,
      arguments: args,
      input: mapInputs(inputs, bound.inputTemplates, args, surroundings),
      surroundings,
      integration,
      idempotencyKey: run.id,
    };
    const result = await bound.action.run(call, services).catch((err: unknown) => {
      log.error({ err, runId: run.id }, 'An action crashed');
      return unconfirmed('The action broke off.', { isTransient: false });
    });

    // A read changes nothing, so one without an answer has simply failed.
    const isFailedRead = bound.effect === 'READ' && result.status === 'UNCONFIRMED';
    return {
      ...result,
      status: isFailedRead ? 'FAILED' : result.status,
      text: cutForModel(result.text),
    };
  }

  private async surroundingsOf(conversation: Conversation): Promise<Surroundings> {
    const [contact, agent] = await Promise.all([
      this.deps.conversations.contactOf(conversation),
      this.deps.agents.load(conversation.agentId),
    ]);
    return {
      contact: {
        id: contact?.id ?? null,
        externalId: contact?.externalId ?? null,
        name: contact?.name ?? null,
        phone: contact?.phone ?? null,
        email: contact?.email ?? null,
      },
      // A copilot acts on the conversation that it is about.
      conversation: { id: conversation.aboutId ?? conversation.id },
      agent: { id: conversation.agentId, name: agent?.name ?? '' },
    };
  }
}
