import { Box, Group, Progress, Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { useFormats } from '../i18n/formats.js';

export interface Ranked {
  key: string;
  name: ReactNode;
  value: number;
  detail?: string;
}

interface RankingProps {
  title: string;
  items: Ranked[];
  color?: string;
}

/** Named amounts, each over a bar that shows its share of them all. */
export function Ranking({ title, items, color = 'brand.6' }: RankingProps): ReactNode {
  const format = useFormats();
  const total = items.reduce((sum, { value }) => sum + value, 0);
  return (
    <Stack gap="sm" miw={0}>
      <Title order={3}>{title}</Title>
      <Stack component="ul" aria-label={title} gap="sm" m={0} p={0}>
        {items.map(({ key, name, value, detail }) => (
          <Box component="li" key={key} display="block">
            <Group justify="space-between" align="baseline" wrap="nowrap" gap="sm">
              <Text miw={0}>{name}</Text>
              <Text fw={600} flex="none">
                {format.number(value)}
              </Text>
            </Group>
            <Progress
              aria-hidden
              size={4}
              my={4}
              color={color}
              value={total && (100 * value) / total}
            />
            {detail && (
              <Text size="xs" c="dimmed">
                {detail}
              </Text>
            )}
          </Box>
        ))}
      </Stack>
    </Stack>
  );
}
