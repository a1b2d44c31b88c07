import { Select } from '@mantine/core';
import type { ReactNode } from 'react';
import { useAgentChoices } from '../agents/agent-choices.js';
import { useCommonTexts } from '../i18n/common-texts.js';

const ALL = 'all';

interface AgentFieldProps {
  /** Null for every agent. */
  value: string | null;
  onChange: (agentId: string | null) => void;
}

export function AgentField({ value, onChange }: AgentFieldProps): ReactNode {
  const common = useCommonTexts();
  const choices = [{ value: ALL, label: common.allAgents }, ...useAgentChoices()];
  return (
    <Select
      label={common.agent}
      data={choices}
      value={value ?? ALL}
      onChange={(chosen) => onChange(chosen === ALL ? null : chosen)}
    />
  );
}

/** Gives the function that names an agent, if it still exists. */
export function useAgentName(): (agentId: unknown) => string | undefined {
  const choices = useAgentChoices();
  return (agentId) => choices.find(({ value }) => value === agentId)?.label;
}
