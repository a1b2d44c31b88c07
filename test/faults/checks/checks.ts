import { checkEventLog, checkSubscribers } from './events.js';
import { checkDeliveries, checkOutcomes } from './outcomes.js';
import { checkCoverage, checkRecovery } from './run.js';
import { checkStatistics } from './statistics.js';
import { checkWithheld } from './withheld.js';
import { checkWrites } from './writes.js';

/** Each takes a run's evidence, and gives a sentence for every breach. */
export const CHECKS = {
  'Every acknowledged message has exactly one outcome': checkOutcomes,
  'Every reply reached its phone once': checkDeliveries,
  'No write happened twice': checkWrites,
  'No withheld draft was delivered': checkWithheld,
  'Every subscriber saw each event once and in order': checkSubscribers,
  'Every message and turn has its one event': checkEventLog,
  'The statistics equal a recount': checkStatistics,
  'The nodes recovered by themselves': checkRecovery,
  'Every fault hit work in progress': checkCoverage,
};
