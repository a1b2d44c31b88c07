import { Box, Group, Paper, Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { usePageTitle } from '../shell/page-title.js';

interface HeadedProps {
  title: string;
  description?: ReactNode;
  /** Buttons beside the title. */
  actions?: ReactNode;
  children?: ReactNode;
}

function Heading({
  title,
  description,
  actions,
  order,
}: HeadedProps & { order: 1 | 2 }): ReactNode {
  return (
    <Group justify="space-between" align="flex-start" gap="sm">
      <Box flex="1 1 16rem" miw={0}>
        <Title order={order}>{title}</Title>
        {description && (
          <Text c="dimmed" mt={order === 1 ? 4 : 2} maw="46rem">
            {description}
          </Text>
        )}
      </Box>
      {actions && <Group gap="xs">{actions}</Group>}
    </Group>
  );
}

/** A page that scrolls, with its one main heading. */
export function Page({ children, ...heading }: HeadedProps): ReactNode {
  usePageTitle(heading.title);
  return (
    <Stack gap="lg" maw="68rem" mx="auto" px={{ base: 'md', sm: 40 }} py={{ base: 'lg', sm: 32 }}>
      <Heading order={1} {...heading} />
      {children}
    </Stack>
  );
}

/** A titled card within a page. */
export function Section({ children, ...heading }: HeadedProps): ReactNode {
  return (
    <Paper component="section" aria-label={heading.title} withBorder p={{ base: 'md', sm: 'lg' }}>
      <Stack gap="md">
        <Heading order={2} {...heading} />
        {children}
      </Stack>
    </Paper>
  );
}
