import { ActionIcon, Button, Menu } from '@mantine/core';
import { Bot, CircleCheck, Ellipsis, Hand } from 'lucide-react';
import { lazy, Suspense, useState, type MouseEvent, type ReactNode } from 'react';
import type { OpenedFragment } from '../../generated/graphql.js';
import { useViewer } from '../../session/viewer.js';
import { MarkUnreadItem, PassOnItem } from '../queue/menu-items.js';
import { MoveDialog } from './move-dialog.js';
import { useTexts } from './texts.js';
import { useMove } from './use-move.js';
import type { View } from './view.js';

const PassDialog = lazy(() => import('../queue/pass-dialog.js'));

const MOVES = [
  { status: 'AGENT', label: 'giveBack', icon: <Bot /> },
  { status: 'WAITING_TEAM', label: 'toQueue', icon: <Hand /> },
  { status: 'RESOLVED', label: 'resolve', icon: <CircleCheck /> },
] as const;

interface StatusActionsProps {
  conversation: OpenedFragment;
  view: View;
  onTaken: () => void;
}

/** The usual next step as a button, and the other moves in a menu. */
export function StatusActions({ conversation, view, onTaken }: StatusActionsProps): ReactNode {
  const t = useTexts();
  const viewer = useViewer();
  const moving = useMove(conversation, view, onTaken);
  const [isPassing, setPassing] = useState(false);
  const { status, assignee, teamBackAt } = conversation;
  const isMine = status === 'TEAM' && assignee?.id === viewer.id;
  // Without the thread, there is no telling what the member has seen.
  const isBlind = !view.timeline.events;
  const inMenu = MOVES.filter(
    (move) => (move.status !== status || teamBackAt) && !(isMine && move.status === 'RESOLVED'),
  );

  function takeNextStep({ detail: clicks }: MouseEvent): void {
    // The second half of a double click would resolve what the first half took.
    if (clicks > 1) return;
    moving.moveTo(isMine ? 'RESOLVED' : 'TEAM');
  }

  return (
    <>
      <Button
        size="xs"
        fz="sm"
        flex="none"
        variant={isMine || status === 'WAITING_TEAM' || teamBackAt ? 'filled' : 'default'}
        loading={moving.isBusy}
        disabled={isMine && isBlind}
        onClick={takeNextStep}
      >
        {isMine ? t.resolve : t.take}
      </Button>
      <Menu>
        <Menu.Target>
          <ActionIcon variant="default" size={30} aria-label={t.more}>
            <Ellipsis />
          </ActionIcon>
        </Menu.Target>
        <Menu.Dropdown>
          {inMenu.map((move) => (
            <Menu.Item
              key={move.status}
              leftSection={move.icon}
              disabled={isBlind}
              onClick={() => moving.moveTo(move.status)}
            >
              {t[move.label]}
            </Menu.Item>
          ))}
          <Menu.Divider />
          <PassOnItem onClick={() => setPassing(true)} />
          <MarkUnreadItem conversation={conversation} />
        </Menu.Dropdown>
      </Menu>
      {moving.question && <MoveDialog {...moving} question={moving.question} />}
      {isPassing && (
        <Suspense>
          <PassDialog
            conversation={conversation}
            cursor={view.timeline.events?.at(-1)?.cursor}
            lastSeen={view.lastSeen}
            onClose={() => setPassing(false)}
          />
        </Suspense>
      )}
    </>
  );
}
