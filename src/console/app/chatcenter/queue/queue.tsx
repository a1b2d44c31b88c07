import { Button, Group, Stack, Title } from '@mantine/core';
import { useHotkeys } from '@mantine/hooks';
import { CircleCheck, Inbox, SearchX } from 'lucide-react';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { PendingApprovals } from '../../approvals/pending-approvals.js';
import type { QueuedFragment } from '../../generated/graphql.js';
import { useCan } from '../../session/viewer.js';
import { Empty, Loaded, LoadMore } from '../../ui/states.js';
import { AlertSwitch } from '../live/alerts.js';
import { useNow } from '../use-now.js';
import { ActiveFilters, Filters } from './filters.js';
import { PickedBar } from './picked-bar.js';
import { QueueTabs, SearchBox } from './queue-controls.js';
import { QueueItem } from './queue-item.js';
import classes from './queue.module.css';
import { RowControls } from './row-controls.js';
import { addressOf, NO_FILTERS, useSelection } from './selection.js';
import { useTexts } from './texts.js';
import { usePicked } from './use-picked.js';
import { useQueue } from './use-queue.js';
import { StartButton } from '../../outreach/start-button.js';

const PassDialog = lazy(() => import('./pass-dialog.js'));

function NoConversations(): ReactNode {
  const t = useTexts();
  const { queue, isNarrowed, change } = useSelection();
  if (isNarrowed) {
    return (
      <Empty icon={SearchX} title={t.nothingFound}>
        <Group gap="xs" justify="center">
          {queue !== 'all' && (
            <Button size="xs" onClick={() => change({ queue: 'all' })}>
              {t.lookInAll}
            </Button>
          )}
          <Button variant="default" size="xs" onClick={() => change({ q: '', ...NO_FILTERS })}>
            {t.clearFilters}
          </Button>
        </Group>
      </Empty>
    );
  }
  if (queue === 'attention') {
    return <Empty icon={CircleCheck} title={t.nothingToCheck} description={t.nothingToCheckHint} />;
  }
  return queue === 'waiting' ? (
    <Empty icon={CircleCheck} title={t.nobodyWaits} description={t.nobodyWaitsHint} />
  ) : (
    <Empty icon={Inbox} title={t.emptyQueue} />
  );
}

function useArrowKeys(listed: QueuedFragment[], openId: string | undefined): void {
  const navigate = useNavigate();
  const { search } = useLocation();
  function move(step: number): void {
    // A dialog would close with its conversation, and lose what was typed in it.
    if (document.activeElement?.closest('[role="dialog"]')) return;
    const index = listed.findIndex(({ id }) => id === openId);
    // A conversation that has just left the queue is followed by the one at its head.
    const next = listed[index === -1 ? 0 : index + step];
    if (!next) return;
    void navigate(addressOf(search, next));
    document.getElementById(next.id)?.scrollIntoView({ block: 'nearest' });
  }
  const evenWhileTyping: string[] = [];
  useHotkeys(
    [
      ['alt+ArrowDown', () => move(1)],
      ['alt+ArrowUp', () => move(-1)],
    ],
    evenWhileTyping,
  );
}

export function Queue({ openId }: { openId: string | undefined }): ReactNode {
  const t = useTexts();
  const { queue, agent, filter } = useSelection();
  const list = useQueue(filter);
  const now = useNow();
  const listed = list.data ?? [];
  const mayWrite = useCan('CONVERSATIONS_WRITE');
  const picked = usePicked(filter, list.cursor);
  // Kept here, since its row may leave the list while the dialog is open.
  const [passing, setPassing] = useState<QueuedFragment | null>(null);
  useArrowKeys(listed, openId);

  return (
    <>
      <Stack gap={8} px={12} pb={8}>
        <Group gap={4} h={48} mt={4} pl={4}>
          <Title order={1} fz="md" flex={1}>
            {t.chatcenter}
          </Title>
          <StartButton size="compact-xs" />
          <AlertSwitch />
          <Filters />
        </Group>
        <SearchBox />
        <QueueTabs counts={list.counts} />
        <ActiveFilters />
        <PendingApprovals agentId={agent || null} />
      </Stack>
      <div className={classes.list}>
        <Loaded query={list}>
          {(conversations) =>
            conversations.length === 0 ? (
              <NoConversations />
            ) : (
              <ul aria-label={t.conversations} data-picking={picked.all.length > 0}>
                {conversations.map((conversation) => (
                  <li
                    key={conversation.id}
                    id={conversation.id}
                    className={mayWrite ? classes.row : undefined}
                  >
                    <QueueItem
                      conversation={conversation}
                      now={now}
                      showsStatus={queue === 'all' || queue === 'attention'}
                    />
                    {mayWrite && (
                      <RowControls
                        conversation={conversation}
                        picked={picked}
                        onPass={() => setPassing(conversation)}
                      />
                    )}
                  </li>
                ))}
              </ul>
            )
          }
        </Loaded>
        <LoadMore list={list} />
      </div>
      <PickedBar picked={picked} listed={listed} />
      {passing && (
        <Suspense>
          <PassDialog
            conversation={passing}
            cursor={list.cursor}
            onClose={() => setPassing(null)}
          />
        </Suspense>
      )}
    </>
  );
}
