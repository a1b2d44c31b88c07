import {
  failed,
  unconfirmed,
  type ActionCall,
  type ActionResult,
  type ActionServices,
} from '../../actions/action.js';
import { orderValuesFor } from '../../actions/catalog/order-values.js';
import { readsOrder } from '../../actions/templates.js';
import { UnfitValueError } from '../../actions/url-template.js';
import type { AgentService } from '../../agents/agent.service.js';
import type { ConversationStore } from '../../conversations/conversation-store.js';
import type { Conversation } from '../../conversations/conversation.js';
import { isClosedDay } from '../../hours/opening.js';
import type { OpenIntegration } from '../../integrations/integration-kind.js';
import type { Integration } from '../../integrations/integration.js';
import type { IntegrationService } from '../../integrations/integration.service.js';
import type { Log } from '../../platform/monitoring/log.js';
import type { JsonObject } from '../../platform/text/json.js';
import { recordValuesOf, withRecordValues } from '../approvals/record-values.js';
import { bindAction, chooseIntegration, type BoundAction } from '../bound-action.js';
import { mapInputs } from '../input-mapping.js';
import type { TriggerAction } from '../trigger.js';
import { cutForModel } from './model-report.js';
import { firstRunIdOf, type TriggerRun } from './trigger-run.js';

interface Dependencies {
  services: ActionServices;
  integrations: IntegrationService;
  conversations: ConversationStore;
  agents: AgentService;
  log: Log;
}

type TriedRun = Pick<TriggerRun, 'id' | 'arguments' | 'retryOfId'> & { recordValues?: JsonObject };

export type ActionContext = Pick<ActionCall<unknown>, 'surroundings' | 'conversation'>;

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
    run: TriedRun,
    bound: BoundAction,
    conversation: Conversation,
    agentVersionId: string | null = conversation.agentVersionId,
  ): Promise<ActionResult> {
    const [context, ofWorkspace] = await Promise.all([
      this.contextOf(conversation, agentVersionId),
      this.deps.integrations.loadOfWorkspace(conversation.workspaceId),
    ]);
    const surroundings = withRecordValues(context.surroundings, run.recordValues ?? {});
    return this.tryIn({ ...context, surroundings }, run, bound, ofWorkspace);
  }

  /** What the action would take from the record now. Never await it in a transaction. */
  async recordValuesFor(
    run: Pick<TriggerRun, 'id' | 'arguments'> & { action: TriggerAction },
    conversation: Conversation,
    agentVersionId: string,
  ): Promise<JsonObject> {
    const context = await this.contextOf(conversation, agentVersionId);
    const surroundings = await this.withOrder(
      context,
      run.action.config,
      run.arguments ?? {},
      run.id,
    );
    const values = recordValuesOf(run.action, surroundings);
    const bound = bindAction(run.action);
    if (!bound.action.preview) return values;

    const args = run.arguments ?? {};
    const inputs = {
      config: bound.config,
      arguments: args,
      ...mapInputs(bound, args, surroundings),
    };
    const call = { ...context, ...inputs, surroundings, integration: null, idempotencyKey: run.id };
    return { ...values, ...(await bound.action.preview(call, this.deps.services)) };
  }

  /** For a caller that has no stored conversation. */
  async tryIn(
    context: ActionContext,
    run: TriedRun,
    bound: BoundAction,
    ofWorkspace: Integration[],
  ): Promise<ActionResult> {
    const { integrations, services, log } = this.deps;
    const choice = chooseIntegration(bound, ofWorkspace);
    if (choice.problem !== undefined) return failed(choice.problem.message);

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
    const idempotencyKey = firstRunIdOf(run);
    const call = { config: bound.config, arguments: args, ...context, integration, idempotencyKey };
    const attempt = async (): Promise<ActionResult> => {
      const templates = [bound.config, bound.inputTemplates];
      const surroundings = await this.withOrder(context, templates, args, idempotencyKey);
      return bound.action.run(
        {
          ...call,
          surroundings,
          approved: run.recordValues,
          ...mapInputs(bound, args, surroundings),
        },
        services,
      );
    };
    const result = await attempt().catch((err: unknown) => {
      if (err instanceof UnfitValueError) return failed(err.message);
      log.error({ err, runId: run.id }, 'An action crashed');
      return unconfirmed('The action broke off.', { isTransient: false });
    });

    // A read changes nothing, so one without an answer has simply failed.
    const isFailedRead = bound.effect !== 'WRITE' && result.status === 'UNCONFIRMED';
    return {
      ...result,
      status: isFailedRead ? 'FAILED' : result.status,
      text: cutForModel(result.text),
      // A service's own words may quote the contact, and a redaction clears only the result.
      report: result.report && 'detail' in result.report.params ? undefined : result.report,
    };
  }

  /** Throws an UnfitValueError when there is no order to read. What the team approved stays as it was. */
  private async withOrder(
    { conversation, surroundings }: ActionContext,
    templates: unknown,
    args: JsonObject,
    runId: string,
  ): Promise<ActionContext['surroundings']> {
    if (!readsOrder(templates)) return surroundings;
    const order = await orderValuesFor(this.deps.services.db.fork(), conversation.id, args, runId);
    return { ...surroundings, order: { ...order, ...surroundings.order } };
  }

  private async contextOf(
    conversation: Conversation,
    versionId: string | null,
  ): Promise<ActionContext> {
    const { workspaceId, agentId, verifiedPhone } = conversation;
    const [contact, version] = await Promise.all([
      this.deps.conversations.contactOf(conversation),
      this.deps.agents.loadAnswering(agentId, versionId),
    ]);
    if (!version) throw new Error(`Agent ${agentId} was deleted during its call.`);
    // A copilot acts on the conversation that it is about.
    const id = conversation.aboutId ?? conversation.id;
    const { name, timeZone } = version.document.settings;
    const isCopilot = conversation.mode === 'COPILOT';
    return {
      conversation: {
        id,
        workspaceId,
        agentId,
        isCopilot,
        verifiedPhone,
        formerContactIds: contact?.formerIds ?? [],
        timeZone,
        isClosedDay: (day) => isClosedDay(version.document.settings, day),
      },
      surroundings: {
        contact: {
          id: contact?.id ?? null,
          externalId: contact?.externalId ?? null,
          name: contact?.name ?? null,
          phone: contact?.phone ?? null,
          email: contact?.email ?? null,
        },
        conversation: { id, verifiedPhone },
        agent: { id: agentId, name },
      },
    };
  }
}
