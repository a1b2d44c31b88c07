import { Button, Group, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useCommonTexts } from '../i18n/common-texts.js';
import { CopyField } from './copy.js';
import { Dialog, useClosing } from './dialogs.js';

interface Props {
  title: string;
  /** What it is for, and that it is shown only once. */
  description: string;
  label: string;
  secret: string;
  onClose: () => void;
}

/** Only its button closes it without a question. */
export function SecretDialog({ title, description, label, secret, onClose }: Props): ReactNode {
  const common = useCommonTexts();
  const closing = useClosing(true, onClose, 'secret');
  return (
    <>
      <Dialog title={title} onClose={closing.ask}>
        <Stack>
          <Text>{description}</Text>
          <CopyField label={label} value={secret} />
          <Group justify="flex-end">
            <Button onClick={closing.close}>{common.gotIt}</Button>
          </Group>
        </Stack>
      </Dialog>
      {closing.question}
    </>
  );
}
