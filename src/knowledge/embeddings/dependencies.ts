import type { Database } from '../../platform/database/database.js';
import type { Jobs } from '../../platform/jobs/jobs.js';
import type { Log } from '../../platform/monitoring/log.js';
import type { ModelGateway } from '../../platform/model/gateway.js';
import type { UsageMeter } from '../../usage/usage-meter.js';
import type { WorkspaceService } from '../../workspaces/workspace.service.js';

export interface EmbeddingDependencies {
  db: Database;
  jobs: Jobs;
  log: Log;
  model: ModelGateway;
  meter: UsageMeter;
  workspaces: WorkspaceService;
}
