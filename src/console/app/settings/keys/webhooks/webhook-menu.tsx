import { Menu } from '@mantine/core';
import { KeyRound, List, Pause, Pencil, Play, Send, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useChange } from '../../../api/use-change.js';
import { WebhooksUpdateDocument, type WebhooksRowFragment } from '../../../generated/graphql.js';
import { useCommonTexts } from '../../../i18n/common-texts.js';
import { RowMenu } from '../../../ui/rows.js';
import { useTexts } from './texts.js';

export type WebhookDialogName = 'log' | 'edit' | 'secret' | 'delete';

interface WebhookMenuProps {
  webhook: WebhooksRowFragment;
  onTest: () => void;
  onOpen: (dialog: WebhookDialogName) => void;
}

export function WebhookMenu({ webhook, onTest, onOpen }: WebhookMenuProps): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const { id, name, isPaused } = webhook;
  const toggle = useChange(WebhooksUpdateDocument, { done: isPaused ? t.resumedNow : t.pausedNow });
  return (
    <RowMenu about={name}>
      <Menu.Item leftSection={<List />} onClick={() => onOpen('log')}>
        {t.deliveries}
      </Menu.Item>
      <Menu.Item leftSection={<Send />} onClick={onTest}>
        {t.test}
      </Menu.Item>
      <Menu.Item leftSection={<Pencil />} onClick={() => onOpen('edit')}>
        {common.edit}
      </Menu.Item>
      <Menu.Item
        leftSection={isPaused ? <Play /> : <Pause />}
        onClick={() => void toggle.run({ id, input: { isPaused: !isPaused } })}
      >
        {isPaused ? t.resume : t.pause}
      </Menu.Item>
      <Menu.Divider />
      <Menu.Item leftSection={<KeyRound />} onClick={() => onOpen('secret')}>
        {t.replaceSecret}
      </Menu.Item>
      <Menu.Item color="red" leftSection={<Trash2 />} onClick={() => onOpen('delete')}>
        {common.delete}
      </Menu.Item>
    </RowMenu>
  );
}
