import { useOutletContext } from 'react-router';
import type { AgentHeadingQuery } from '../generated/graphql.js';

export type CurrentAgent = NonNullable<AgentHeadingQuery['agent']>;

/** In one of an agent's tabs, that agent. */
export function useCurrentAgent(): CurrentAgent {
  return useOutletContext<CurrentAgent>();
}
