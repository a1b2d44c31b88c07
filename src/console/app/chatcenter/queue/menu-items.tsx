/** What both a row's menu and the open conversation's offer. */
import { Menu } from '@mantine/core';
import { Forward, Mail } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation, useNavigate, useParams } from 'react-router';
import { useChange } from '../../api/use-change.js';
import { MarkUnreadDocument, type QueuedFragment } from '../../generated/graphql.js';
import { useCan, useViewer } from '../../session/viewer.js';
import { useLiveInbox } from '../live/live-inbox.js';
import { addressOf } from './selection.js';
import { useTexts } from './texts.js';

export function MarkUnreadItem({
  conversation: { id, status, teamBackAt },
}: {
  conversation: Pick<QueuedFragment, 'id' | 'status' | 'teamBackAt'>;
}): ReactNode {
  const t = useTexts();
  const change = useChange(MarkUnreadDocument);
  const { refresh } = useLiveInbox();
  const navigate = useNavigate();
  const { search } = useLocation();
  const { conversationId: openId } = useParams();
  if (status !== 'WAITING_TEAM' && status !== 'TEAM' && !teamBackAt) return null;

  async function mark(): Promise<void> {
    // Left open, it would be read again at once.
    if (id === openId) await navigate(addressOf(search));
    if (await change.run({ id })) refresh();
  }
  return (
    <Menu.Item leftSection={<Mail />} onClick={() => void mark()}>
      {t.markUnread}
    </Menu.Item>
  );
}

export function PassOnItem({ onClick }: { onClick: () => void }): ReactNode {
  const t = useTexts();
  const { member } = useViewer();
  const mayManage = useCan('WORKSPACE_MANAGE');
  // Any other key may not list the members.
  if (!member && !mayManage) return null;
  return (
    <Menu.Item leftSection={<Forward />} onClick={onClick}>
      {t.passOn}
    </Menu.Item>
  );
}
