/**
 * By name: the file in `dist/src`, the text that is replaced to remove the protection, the faults
 * that then show it, and the start of the check that must fail.
 */
const ANY_TRAFFIC = ['--only', 'model answers 500'];

export const PROTECTIONS = {
  takeover: {
    file: 'engine/held-turn.js',
    replace: [' && conversation.takeovers === this.takeovers', ''],
    flags: ANY_TRAFFIC,
    fails: 'A takeover silenced the agent',
  },
  'last-seen': {
    file: 'conversations/stale-view.js',
    replace: ['if (lastSeen == null)', 'if (true)'],
    flags: ANY_TRAFFIC,
    fails: 'At most one reply was taken on each view',
  },
  version: {
    file: 'engine/claim.js',
    replace: ['turn.agentVersionId ??= ', 'turn.agentVersionId = '],
    flags: ['--only', 'node killed'],
    fails: 'Every turn ran the version that it began with',
  },
  'first-answer': {
    file: 'team/approvals/approval.service.js',
    replace: ["approval.status !== 'PENDING' || ", ''],
    flags: ANY_TRAFFIC,
    fails: 'Every approval had one answer',
  },
  'one-reminder': {
    file: 'reminders/sending/queue-due.js',
    replace: ['{ outreachId: null, sentAt: null, isCancelled', '{ isCancelled'],
    flags: ANY_TRAFFIC,
    fails: 'Every appointment had one reminder',
  },
  'shared-rate': {
    file: 'platform/rate-limits.js',
    replace: ['this.redis ? new RateLimiterRedis', 'false ? new RateLimiterRedis'],
    flags: ['--only', 'contact floods'],
    fails: 'Rate limits were kept',
  },
  'retry-after': {
    file: 'platform/model/retries.js',
    replace: ['last.retryAfterMs ?? ', ''],
    flags: ['--only', 'model asks for a pause'],
    fails: 'Rate limits were kept',
  },
  'lost-postgres': {
    file: 'platform/database/connect.js',
    replace: ['await lostConnections.watch(client);', ''],
    flags: ['--only', 'PostgreSQL silent'],
    fails: 'The nodes recovered by themselves',
  },
  'lost-redis': {
    file: 'platform/signals.js',
    replace: ['socketTimeout: SILENCE_MS,', ''],
    flags: ['--only', 'Redis silent'],
    fails: 'The nodes recovered by themselves',
  },
  'embedded-commit': {
    file: 'platform/database/embedded/pglite.js',
    replace: ["'wal_sync_method=fsync',", "'wal_sync_method=fsync', 'synchronous_commit=off',"],
    flags: ['--embedded', '--only', 'node killed'],
    fails: 'Every acknowledged message has exactly one outcome',
  },
};
