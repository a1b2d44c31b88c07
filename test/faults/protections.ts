const ANY_TRAFFIC = ['--only', 'model answers 500'];

/**
 * By name: the file in `dist/src`, the text that is replaced to remove the protection, the faults
 * that then show it, and words that the checker must report.
 */
export const PROTECTIONS = {
  takeover: {
    file: 'engine/held-turn.js',
    replace: [' && conversation.takeovers === this.takeovers', ''],
    flags: ANY_TRAFFIC,
    reports: 'came after a takeover',
  },
  'last-seen': {
    file: 'conversations/stale-view.js',
    replace: ['if (lastSeen == null)', 'if (true)'],
    flags: ANY_TRAFFIC,
    reports: 'Both replies on',
  },
  version: {
    file: 'engine/claim.js',
    replace: ['turn.agentVersionId ??= ', 'turn.agentVersionId = '],
    flags: ['--only', 'node killed'],
    reports: 'from a version newer than its turn',
  },
  'first-answer': {
    file: 'team/approvals/approval.service.js',
    replace: ["approval.status !== 'PENDING' || ", ''],
    flags: ANY_TRAFFIC,
    reports: 'FAIL  Every approval had one answer',
  },
  'one-reminder': {
    file: 'reminders/sending/queue-due.js',
    replace: ['{ outreachId: null, sentAt: null, isCancelled', '{ isCancelled'],
    flags: ANY_TRAFFIC,
    reports: 'FAIL  Every appointment had one reminder',
  },
  'shared-rate': {
    file: 'platform/rate-limits.js',
    replace: ['this.redis ? new RateLimiterRedis', 'false ? new RateLimiterRedis'],
    flags: ['--only', 'contact floods'],
    reports: 'A rate of',
  },
  'retry-after': {
    file: 'platform/model/retries.js',
    replace: ['last.retryAfterMs ?? ', ''],
    flags: ['--only', 'model asks for a pause'],
    reports: 'The model asked for',
  },
  'lost-postgres': {
    file: 'platform/database/connect.js',
    replace: ['await lostConnections.watch(client, start);', 'await start();'],
    flags: ['--only', 'PostgreSQL silent'],
    reports: 'FAIL  The nodes recovered by themselves',
  },
  'lost-redis': {
    file: 'platform/signals.js',
    replace: ['socketTimeout: SILENCE_MS,', ''],
    flags: ['--only', 'Redis silent'],
    reports: 'given up its lost connections',
  },
  'embedded-commit': {
    file: 'platform/database/embedded/pglite.js',
    replace: ["'wal_sync_method=fsync',", "'wal_sync_method=fsync', 'synchronous_commit=off',"],
    flags: ['--embedded', '--only', 'node killed'],
    reports: 'FAIL  Every acknowledged message',
  },
};
