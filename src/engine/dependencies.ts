import type { ConversationStore } from '../conversations/conversation-store.js';
import type { DecisionService } from '../guardrails/decisions/decision.service.js';
import type { Judges } from '../guardrails/judge/judges.js';
import type { GuardrailSettingsService } from '../guardrails/settings/settings.service.js';
import type { IntegrationService } from '../integrations/integration.service.js';
import type { Database } from '../platform/database/database.js';
import type { Jobs } from '../platform/jobs/jobs.js';
import type { Log } from '../platform/monitoring/log.js';
import type { Metrics } from '../platform/monitoring/metrics.js';
import type { ModelGateway } from '../platform/model/gateway.js';
import type { TriggerCaller } from '../triggers/runs/trigger-caller.js';
import type { TriggerService } from '../triggers/trigger.service.js';
import type { UsageMeter } from '../usage/usage-meter.js';
import type { WorkspaceService } from '../workspaces/workspace.service.js';
import type { ChunkRelay } from './chunks.js';
import type { Forwarding } from './writer.js';

export interface EngineDependencies {
  db: Database;
  jobs: Jobs;
  log: Log;
  metrics: Metrics;
  model: ModelGateway;
  workspaces: WorkspaceService;
  conversations: ConversationStore;
  meter: UsageMeter;
  integrations: IntegrationService;
  triggers: TriggerService;
  caller: TriggerCaller;
  guardrails: GuardrailSettingsService;
  decisions: DecisionService;
  judges: Judges;
  chunks: ChunkRelay;
  forwarding: Forwarding;
}
