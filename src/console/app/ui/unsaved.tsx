import { Button, Group, Paper, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useBeforeUnload, useBlocker } from 'react-router';
import { useCommonTexts } from '../i18n/common-texts.js';
import { defineTexts } from '../i18n/define-texts.js';
import { Dialog } from './dialogs.js';

const useTexts = defineTexts({
  unsaved: ['Alterações não salvas', 'Unsaved changes'],
  allSaved: ['Tudo salvo', 'All saved'],
  question: [
    'Se você sair agora, perde o que alterou.',
    'If you leave now, you lose what you changed.',
  ],
  stay: ['Continuar editando', 'Keep editing'],
  leave: ['Sair sem salvar', 'Leave without saving'],
});

interface SaveBarProps {
  isDirty: boolean;
  isBusy: boolean;
  onDiscard: () => void;
}

/** Ends a long `Form`, stays in view while there is something to save, and asks before that is left. */
export function SaveBar({ isDirty, isBusy, onDiscard }: SaveBarProps): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const blocker = useBlocker(isDirty);
  useBeforeUnload((event) => isDirty && event.preventDefault());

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
          {isDirty ? t.unsaved : t.allSaved}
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
      {blocker.state === 'blocked' && (
        <Dialog title={t.unsaved} onClose={() => blocker.reset()}>
          <Stack>
            <Text>{t.question}</Text>
            <Group justify="flex-end" gap="xs">
              <Button variant="default" onClick={() => blocker.reset()}>
                {t.stay}
              </Button>
              <Button color="red" onClick={() => blocker.proceed()}>
                {t.leave}
              </Button>
            </Group>
          </Stack>
        </Dialog>
      )}
    </Paper>
  );
}
