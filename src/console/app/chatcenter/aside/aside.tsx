import { Tabs } from '@mantine/core';
import type { ReactNode } from 'react';
import { useCan } from '../../session/viewer.js';
import { Copilot, type CopilotProps } from './copilot.js';
import { Details } from './details.js';
import { useTexts } from './texts.js';

export function Aside(props: CopilotProps): ReactNode {
  const t = useTexts();
  const hasCopilot = useCan('CONVERSATIONS_WRITE') && props.conversation.mode === 'LIVE';
  return (
    <Tabs
      defaultValue="details"
      keepMounted={false}
      flex={1}
      miw={0}
      display="flex"
      style={{ flexDirection: 'column', '--tab-border-color': 'var(--crivo-line)' }}
    >
      <Tabs.List px="xs" h={56} flex="none">
        <Tabs.Tab value="details">{t.details}</Tabs.Tab>
        {hasCopilot && <Tabs.Tab value="copilot">{t.copilot}</Tabs.Tab>}
      </Tabs.List>
      <Tabs.Panel value="details" flex={1} p="md" style={{ overflowY: 'auto' }}>
        <Details conversation={props.conversation} />
      </Tabs.Panel>
      <Tabs.Panel value="copilot" flex={1} mih={0}>
        <Copilot {...props} />
      </Tabs.Panel>
    </Tabs>
  );
}
