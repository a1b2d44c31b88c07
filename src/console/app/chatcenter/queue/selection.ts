import type { To } from 'react-router';
import type { ConversationFilter, QueuedFragment } from '../../generated/graphql.js';
import { useViewer } from '../../session/viewer.js';
import { useAddress, withChanges } from '../../ui/address.js';

export const QUEUES = {
  waiting: { status: 'WAITING_TEAM', count: 'waitingTeam' },
  attention: { status: null, count: 'needsAttention' },
  mine: { status: 'TEAM', count: 'mine' },
  team: { status: 'TEAM', count: 'team' },
  agent: { status: 'AGENT', count: 'agent' },
  resolved: { status: 'RESOLVED', count: null },
  all: { status: null, count: null },
} as const;
export type QueueName = keyof typeof QUEUES;

type Choice = Record<'q' | 'agent' | 'tag' | 'from' | 'to', string> & { queue: QueueName };

export const NO_FILTERS = { agent: '', tag: '', from: '', to: '' };

/** A date field passes through such years as 0002 while it is typed. */
export function isDay(text: string): boolean {
  return /^2\d{3}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text) === true;
}

export interface Selection extends Choice {
  filter: ConversationFilter;
  /** By the filters, apart from the search. */
  isFiltered: boolean;
  isNarrowed: boolean;
  change: (changes: Partial<Choice>) => void;
}

/** Which conversations are listed. It is kept in the address, and so over a reload. */
export function useSelection(): Selection {
  const viewer = useViewer();
  const [parameters, change] = useAddress();
  const read = (name: keyof Choice): string => parameters.get(name) ?? '';
  const readDay = (name: keyof Choice): string => (isDay(read(name)) ? read(name) : '');
  const queue = Object.hasOwn(QUEUES, read('queue')) ? (read('queue') as QueueName) : 'waiting';
  const choice = {
    queue,
    q: read('q'),
    agent: read('agent'),
    tag: read('tag'),
    from: readDay('from'),
    to: readDay('to'),
  };
  const days = [choice.from, choice.to];
  const [from, to] = days.every(Boolean) ? days.toSorted() : days;
  const isFiltered = [choice.agent, choice.tag, ...days].some(Boolean);

  return {
    ...choice,
    isFiltered,
    isNarrowed: isFiltered || choice.q !== '',
    filter: {
      status: QUEUES[queue].status,
      needsAttention: queue === 'attention' ? true : null,
      assigneeId: queue === 'mine' ? viewer.id : null,
      search: choice.q.trim() || null,
      agentId: choice.agent || null,
      tag: choice.tag.trim() || null,
      from: from || null,
      to: to || null,
    },
    change,
  };
}

/** The same list, with that conversation open at what the search found in it, or with none open. */
export function addressOf(
  search: string,
  conversation?: Pick<QueuedFragment, 'id' | 'searchMatch'>,
): To {
  const at = conversation?.searchMatch?.messageId;
  return {
    pathname: conversation ? `/chatcenter/${conversation.id}` : '/chatcenter',
    search: withChanges(new URLSearchParams(search), { at }).toString(),
  };
}
