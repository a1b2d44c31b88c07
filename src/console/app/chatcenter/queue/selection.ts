import type { ConversationFilter } from '../../generated/graphql.js';
import { useViewer } from '../../session/viewer.js';
import { useAddress } from '../../ui/address.js';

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

type Choice = Record<'q' | 'agent' | 'tag', string> & { queue: QueueName };

export interface Selection extends Choice {
  filter: ConversationFilter;
  isNarrowed: boolean;
  change: (changes: Partial<Choice>) => void;
}

/** Which conversations are listed. It is kept in the address, and so over a reload. */
export function useSelection(): Selection {
  const viewer = useViewer();
  const [parameters, change] = useAddress();
  const read = (name: keyof Choice): string => parameters.get(name) ?? '';
  const queue = Object.hasOwn(QUEUES, read('queue')) ? (read('queue') as QueueName) : 'waiting';
  const choice = { queue, q: read('q'), agent: read('agent'), tag: read('tag') };

  return {
    ...choice,
    isNarrowed: [choice.q, choice.agent, choice.tag].some(Boolean),
    filter: {
      status: QUEUES[queue].status,
      needsAttention: queue === 'attention' ? true : null,
      assigneeId: queue === 'mine' ? viewer.id : null,
      search: choice.q.trim() || null,
      agentId: choice.agent || null,
      tag: choice.tag.trim() || null,
    },
    change,
  };
}
