import { Select, Switch, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useAgentChoices } from '../../agents/agent-choices.js';
import type { ChangeState } from '../../api/use-change.js';
import { useCommonTexts } from '../../i18n/common-texts.js';
import { useTexts } from './texts.js';

export interface ChannelSettings {
  name: string;
  agentId: string;
  sendsButtons: boolean;
}

/** Those that show their own problem. */
export const CHANNEL_FIELDS = ['name', 'agentId'];

interface Props {
  value: ChannelSettings;
  onChange: (changes: Partial<ChannelSettings>) => void;
  change: ChangeState;
  agentHint?: string;
}

export function ChannelFields({ value, onChange, change, agentHint }: Props): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const agents = useAgentChoices();
  return (
    <>
      <TextInput
        label={common.name}
        description={t.nameHint}
        required
        value={value.name}
        onChange={({ target }) => onChange({ name: target.value })}
        error={change.errorAt('name')}
      />
      <Select
        label={common.agent}
        placeholder={agents.length === 0 ? t.noAgents : t.chooseAgent}
        description={agentHint}
        required
        searchable
        data={agents}
        value={value.agentId || null}
        onChange={(agentId) => onChange({ agentId: agentId ?? '' })}
        error={change.errorAt('agentId')}
      />
      <Switch
        label={t.sendsButtons}
        description={t.sendsButtonsHint}
        checked={value.sendsButtons}
        onChange={({ target }) => onChange({ sendsButtons: target.checked })}
      />
    </>
  );
}
