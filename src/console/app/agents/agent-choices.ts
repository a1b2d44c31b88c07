import { useQuery } from '@apollo/client/react';
import { AgentNamesDocument } from '../generated/graphql.js';

/** The workspace's agents, as a `Select` takes them. */
export function useAgentChoices(): { value: string; label: string }[] {
  const { data } = useQuery(AgentNamesDocument);
  return data?.agents.nodes.map(({ id, name }) => ({ value: id, label: name })) ?? [];
}
