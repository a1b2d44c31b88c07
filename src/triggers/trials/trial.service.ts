import type { ConversationStore } from '../../conversations/conversation-store.js';
import type { Conversation } from '../../conversations/conversation.js';
import type { Integration } from '../../integrations/integration.js';
import type { IntegrationService } from '../../integrations/integration.service.js';
import type { Database } from '../../platform/database/database.js';
import { conflict, invalid, notFound } from '../../platform/errors.js';
import { newId } from '../../platform/ids.js';
import { requirePermission, type Actor, type Staff } from '../../workspaces/actor.js';
import { bindAction, chooseIntegration } from '../bound-action.js';
import type { CallingTurn, TriggerCaller } from '../runs/trigger-caller.js';
import type { TriggerRun } from '../runs/trigger-run.js';
import { Toolbox } from '../toolbox.js';
import type { Trigger } from '../trigger.js';
import type { TriggerService } from '../trigger.service.js';
import { discardThrowaway, startThrowaway } from './throwaway.js';

interface Dependencies {
  db: Database;
  conversations: ConversationStore;
  integrations: IntegrationService;
  triggers: TriggerService;
  caller: TriggerCaller;
}

function checkCanTry(trigger: Trigger, integrations: Integration[], liveActions: boolean): void {
  const bound = bindAction(trigger.action);
  const { problem } = chooseIntegration(bound, integrations);
  if (problem !== undefined) throw conflict(['id'], problem);

  // A conversation gets five guesses at a patient, and each trial is a new conversation.
  const identifiesPatient = bound.action.type === 'FEEGOW' && 'cpf' in bound.inputs.properties;
  if (identifiesPatient && (bound.effect !== 'WRITE' || liveActions)) {
    throw invalid(['id'], "A trial cannot open a patient's record. Use a TEST conversation.");
  }
}

/** The model is not told a rich message's text, but whoever tries the trigger wants to see it. */
function showingDraft(run: TriggerRun): TriggerRun {
  if (run.draftPart && 'text' in run.draftPart) {
    run.result = `${run.result}\n\n${run.draftPart.text}`;
  }
  return run;
}

/** Calls a trigger as a turn would, with the operator in the model's place. */
export class TrialService {
  constructor(private readonly deps: Dependencies) {}

  async call(actor: Actor, id: string, args: unknown, liveActions: boolean): Promise<TriggerRun> {
    const { db, triggers, caller } = this.deps;
    const staff = requirePermission(actor, 'AGENTS_MANAGE');
    const trigger = await triggers.find(staff, id);
    if (!trigger) throw notFound(['id'], 'trigger');
    const integrations = await this.deps.integrations.loadOfWorkspace(trigger.workspaceId);
    checkCanTry(trigger, integrations, liveActions);

    // A copilot's trigger runs as a contact's here, since a copilot may read anyone's records.
    const tried = { ...trigger, interpretResponse: true, copilotOnly: false };
    const toolbox = new Toolbox([tried], integrations, 'TEST');
    const runId = newId();
    const written = typeof args === 'string' ? args : JSON.stringify(args ?? {});
    const call = { id: runId, runId, name: trigger.name, arguments: written };

    const conversation = await startThrowaway(db, trigger, !liveActions);
    try {
      return showingDraft(await caller.call(this.turnIn(conversation, staff, toolbox), call, true));
    } finally {
      await discardThrowaway(db, conversation.id);
    }
  }

  private turnIn(conversation: Conversation, staff: Staff, toolbox: Toolbox): CallingTurn {
    return {
      id: newId(),
      conversation,
      toolbox,
      isRerun: false,
      act: (work) => this.deps.conversations.editAs(staff, conversation.id, ['id'], work),
      beforeFirstWrite: () => Promise.resolve(),
    };
  }
}
