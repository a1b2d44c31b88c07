import { Box, Group, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';

interface PartProps {
  title: string;
  about: string;
  /** Its button. */
  children: ReactNode;
}

/** One thing to set up, within the card. */
export function Part({ title, about, children }: PartProps): ReactNode {
  return (
    <Group gap="sm" pt="md" style={{ borderTop: '1px solid var(--crivo-line)' }}>
      <Box flex="1 1 16rem" miw={0}>
        <Title order={3}>{title}</Title>
        <Text c="dimmed" maw="46rem">
          {about}
        </Text>
      </Box>
      {children}
    </Group>
  );
}
