/** What the console's pages ask for, with the console's own operations. */
import { startOfPeriod } from '../../../src/console/app/reviews/period.js';
import {
  GuardrailStatsDocument,
  KnownTagsDocument,
  QueueCountsDocument,
  QueuePageDocument,
  ReviewsListDocument,
  ReviewsZoneDocument,
  UnreadCountDocument,
} from '../../../src/console/app/generated/graphql.js';
import { localDay } from '../../../src/platform/time/local-time.js';
import { sourceOf } from '../../support/source.js';

const LATER_PAGE = 10;

/** Those of the seed's 1,000th conversation from the end. */
const PHONE = '(11) 98056-1696';
const PROTOCOL = '24729001';

/** By group and name, a function that makes the request and returns its root field. */
export async function readingsOf(api) {
  const agents = (await api.get('{ agents { nodes { id } } }')).nodes.map(({ id }) => id).sort();
  const [busiest, quietest] = [agents.at(0), agents.at(-1)];
  const viewer = await api.get('{ viewer { id } }');
  const { timeZone } = await api.get(ReviewsZoneDocument);

  function reading(document, variables = {}) {
    const source = sourceOf(document);
    return () => api.get(source, variables);
  }
  async function laterPage(document, filter) {
    let after = null;
    for (let page = 1; page < LATER_PAGE; page++) {
      after = (await api.get(document, { filter, after })).pageInfo.endCursor;
    }
    return reading(document, { filter, after });
  }
  const reviews = (filter) => reading(ReviewsListDocument, { filter });
  const failed = (filter) => reviews({ hasFindings: true, ...filter });
  const queue = (filter) => reading(QueuePageDocument, { filter, search: filter.search });
  const counts = (filter) => reading(QueueCountsDocument, { filter });
  const since = startOfPeriod(7, timeZone);
  const day = localDay(new Date(startOfPeriod(4, timeZone)), timeZone);
  const pastDay = { from: day, to: day };

  const searches = Object.entries({
    'a word in half the conversations': 'consulta',
    'a word in 5%': 'ressonancia',
    'a word in 0.5%': 'reembolso',
    'a protocol number': PROTOCOL,
    'a first name': 'Maria',
    'a full name': 'Helena Barbosa',
    'a phone': PHONE,
    "a visitor's name": 'Visitante a5e8',
    'nothing found': 'paralelepípedo',
  });

  return {
    Statistics: {
      'seven days': reading(GuardrailStatsDocument, { agentId: busiest, days: 7 }),
    },
    Reviews: {
      all: reviews({}),
      failed: failed({}),
      'failed, tenth page': await laterPage(ReviewsListDocument, { hasFindings: true }),
      unmarked: reviews({ isUnmarked: true }),
      'unmarked, a rare check': reviews({ isUnmarked: true, kind: 'OUTPUT_OFFENSIVE' }),
      'the busiest agent': failed({ agentId: busiest }),
      'the quietest agent': failed({ agentId: quietest }),
      'a common check': failed({ kind: 'OUTPUT_UNGROUNDED' }),
      'a check that 1% fail': failed({ kind: 'OUTPUT_PHONE' }),
      'a rare check': failed({ kind: 'OUTPUT_OFFENSIVE' }),
      'a check that never failed': failed({ kind: 'OUTPUT_SENSITIVE_NUMBER' }),
      'a common outcome': reviews({ outcomes: ['RERUN'] }),
      'a rare outcome': reviews({ outcomes: ['SENT_TAGGED'] }),
      'an outcome that never came': reviews({ outcomes: ['DISCARDED'] }),
      'seven days': failed({ since }),
      'seven days, agent and rare check': failed({
        since,
        agentId: busiest,
        kind: 'OUTPUT_OFFENSIVE',
      }),
      'seven days, the quietest agent': failed({ since, agentId: quietest }),
    },
    Inbox: {
      waiting: queue({ status: 'WAITING_TEAM' }),
      mine: queue({ status: 'TEAM', assigneeId: viewer.id }),
      'with the agent': queue({ status: 'AGENT' }),
      resolved: queue({ status: 'RESOLVED' }),
      all: queue({}),
      'all, tenth page': await laterPage(QueuePageDocument, {}),
      'the quietest agent': queue({ agentId: quietest }),
      'a rare tag': queue({ tag: 'Ouvidoria' }),
      'an unused tag': queue({ tag: 'Ouvi' }),
      'a past day': queue(pastDay),
      'a past day, resolved': queue({ ...pastDay, status: 'RESOLVED' }),
      'the tags in use': reading(KnownTagsDocument),
      counts: counts({}),
      'counts, a past day': counts(pastDay),
      'counts, the quietest agent': counts({ agentId: quietest }),
      'counts, a rare tag': counts({ tag: 'Ouvidoria' }),
      unread: reading(UnreadCountDocument),
    },
    'Inbox search': Object.fromEntries([
      ['waiting, a common word', queue({ status: 'WAITING_TEAM', search: 'consulta' })],
      ...searches.map(([name, search]) => [name, queue({ search })]),
      ...searches.map(([name, search]) => [`counts, ${name}`, counts({ search })]),
    ]),
  };
}
