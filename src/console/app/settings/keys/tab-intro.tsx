import { Button, Group, Text } from '@mantine/core';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';

interface TabIntroProps {
  about: string;
  createLabel: string;
  onCreate: () => void;
}

export function TabIntro({ about, createLabel, onCreate }: TabIntroProps): ReactNode {
  return (
    <Group gap="sm">
      <Text c="dimmed" flex="1 1 16rem">
        {about}
      </Text>
      <Button leftSection={<Plus />} onClick={onCreate}>
        {createLabel}
      </Button>
    </Group>
  );
}
