import { Stack, Tabs } from '@mantine/core';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';

interface Tab {
  name: string;
  label: string;
  content: ReactNode;
}

/** The open tab is in the address, so that Back from a conversation returns to it. */
export function PageTabs({ tabs }: { tabs: [Tab, ...Tab[]] }): ReactNode {
  const [params, setParams] = useSearchParams();
  const open = tabs.find(({ name }) => name === params.get('tab')) ?? tabs[0];
  return (
    <Tabs value={open.name} onChange={(tab) => setParams(tab ? { tab } : {}, { replace: true })}>
      <Tabs.List>
        {tabs.map(({ name, label }) => (
          <Tabs.Tab key={name} value={name} fw={500}>
            {label}
          </Tabs.Tab>
        ))}
      </Tabs.List>
      <Tabs.Panel key={open.name} value={open.name} pt="lg">
        <Stack>{open.content}</Stack>
      </Tabs.Panel>
    </Tabs>
  );
}
