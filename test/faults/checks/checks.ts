import { checkApprovals } from './approvals.js';
import { checkEventLog, checkSubscribers } from './events.js';
import { checkDeliveries, checkOutcomes } from './outcomes.js';
import { checkRates } from './rates.js';
import { checkReminders } from './reminders.js';
import { checkCoverage, checkRecovery } from './run.js';
import { checkStatistics } from './statistics.js';
import { checkTakeovers, checkViews } from './takeovers.js';
import { checkVersions } from './versions.js';
import { checkWithheld } from './withheld.js';
import { checkWrites } from './writes.js';

/** Each takes a run's evidence, and gives a sentence for every breach. */
export const CHECKS = {
  'Every acknowledged message has exactly one outcome': checkOutcomes,
  'Every reply reached its phone once': checkDeliveries,
  'No write happened twice': checkWrites,
  'No withheld draft was delivered': checkWithheld,
  'A takeover silenced the agent': checkTakeovers,
  'At most one reply was taken on each view': checkViews,
  'Every turn ran the version that it began with': checkVersions,
  'Every approval had one answer, which was obeyed and told': checkApprovals,
  'Every appointment had one reminder': checkReminders,
  'Rate limits were kept': checkRates,
  'Every subscriber saw each event once and in order': checkSubscribers,
  'Every message and turn has its one event': checkEventLog,
  'The statistics equal a recount': checkStatistics,
  'The nodes recovered by themselves': checkRecovery,
  'Every fault hit work in progress': checkCoverage,
};
