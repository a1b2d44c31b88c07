import { Button, Checkbox, CloseButton, Group, Stack, Text } from '@mantine/core';
import { Bot, CircleCheck } from 'lucide-react';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import type { QueuedFragment } from '../../generated/graphql.js';
import classes from './queue.module.css';
import { useTexts } from './texts.js';
import { MAX_PICKED, type Picked, type PickedRow } from './use-picked.js';

const CloseManyDialog = lazy(() => import('./close-many-dialog.js'));

/** Under the list, so that no row moves away from the pointer when it appears. */
export function PickedBar({
  picked,
  listed,
}: {
  picked: Picked;
  listed: QueuedFragment[];
}): ReactNode {
  const t = useTexts();
  const [asked, ask] = useState<{ status: 'AGENT' | 'RESOLVED'; rows: PickedRow[] } | null>(null);
  const rows = picked.all;
  const hasAll = rows.length === MAX_PICKED || listed.every(({ id }) => picked.has(id));

  return (
    <>
      {rows.length > 0 && (
        <Stack gap="xs" className={classes.picked}>
          <Group gap="sm" pl={12} wrap="nowrap">
            <Checkbox
              label={t.pickAll}
              checked={hasAll}
              indeterminate={!hasAll}
              onChange={() => (hasAll ? picked.clear() : picked.add(listed))}
            />
            <Text size="sm" fw={600} flex={1} ta="right" role="status">
              {t.picked(rows.length)}
            </Text>
            <CloseButton aria-label={t.pickNone} onClick={picked.clear} />
          </Group>
          <Group gap="xs" wrap="nowrap">
            <Button
              size="xs"
              flex="auto"
              variant="default"
              leftSection={<Bot />}
              onClick={() => ask({ status: 'AGENT', rows })}
            >
              {t.giveBack}
            </Button>
            <Button
              size="xs"
              flex="auto"
              leftSection={<CircleCheck />}
              onClick={() => ask({ status: 'RESOLVED', rows })}
            >
              {t.resolve}
            </Button>
          </Group>
        </Stack>
      )}
      {asked && (
        <Suspense>
          <CloseManyDialog {...asked} onDone={picked.clear} onClose={() => ask(null)} />
        </Suspense>
      )}
    </>
  );
}
