import { Button, Group, Paper, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useBeforeUnload, useBlocker } from 'react-router';
import { useCommonTexts } from '../i18n/common-texts.js';
import { defineTexts } from '../i18n/define-texts.js';
import { LeaveQuestion } from './dialogs.js';
import { hasUnsavedWork, useUnsaved, whatIsAtStake } from './use-unsaved.js';

const useTexts = defineTexts({ allSaved: ['Tudo salvo', 'All saved'] });

/** Asks once before a page is left, however many of its forms and dialogs hold unsaved work. */
export function LeaveGuard(): ReactNode {
  const blocker = useBlocker(hasUnsavedWork);
  useBeforeUnload((event) => hasUnsavedWork() && event.preventDefault());
  if (blocker.state !== 'blocked') return null;
  return (
    <LeaveQuestion
      atStake={whatIsAtStake()}
      onStay={() => blocker.reset()}
      onLeave={() => blocker.proceed()}
    />
  );
}

interface SaveBarProps {
  isDirty: boolean;
  isBusy: boolean;
  onDiscard: () => void;
}

/** Ends a long `Form`, stays in view while there is something to save, and asks before that is left. */
export function SaveBar({ isDirty, isBusy, onDiscard }: SaveBarProps): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  useUnsaved(isDirty);

  return (
    <Paper
      withBorder
      p="sm"
      pl="md"
      shadow={isDirty ? 'md' : undefined}
      pos={isDirty ? 'sticky' : undefined}
      bottom={16}
      style={{ zIndex: 5 }}
    >
      <Group gap="xs" wrap="nowrap">
        <Text c="dimmed" flex={1} role="status">
          {isDirty ? common.unsaved : t.allSaved}
        </Text>
        {isDirty && (
          <Button variant="default" onClick={onDiscard}>
            {common.discard}
          </Button>
        )}
        <Button type="submit" disabled={!isDirty} loading={isBusy}>
          {common.save}
        </Button>
      </Group>
    </Paper>
  );
}
