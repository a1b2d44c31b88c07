import { Anchor, SimpleGrid, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';

export interface Figure {
  label: string;
  value: string;
  /** Where the things that it counts are listed. */
  to?: string;
}

/** Headline numbers, side by side. */
export function Figures({ figures }: { figures: Figure[] }): ReactNode {
  return (
    <SimpleGrid component="dl" cols={{ base: 2, sm: figures.length }} m={0}>
      {figures.map(({ label, value, to }) => (
        <Stack key={label} gap={0} justify="space-between">
          <Text component="dt" c="dimmed">
            {to ? (
              <Anchor component={Link} to={to} c="inherit">
                {label}
              </Anchor>
            ) : (
              label
            )}
          </Text>
          <Text component="dd" fz={24} fw={600} lh={1.3}>
            {value}
          </Text>
        </Stack>
      ))}
    </SimpleGrid>
  );
}
