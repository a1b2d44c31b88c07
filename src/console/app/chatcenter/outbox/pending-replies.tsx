import { Group } from '@mantine/core';
import { Check, CircleAlert, Clock, Paperclip } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { messagesOf } from '../../timeline/entries.js';
import classes from '../../timeline/timeline.module.css';
import type { View } from '../conversation/view.js';
import { useLiveInbox } from '../live/live-inbox.js';
import { HeldReply } from './held-reply.js';
import { useOutbox, useUnsentReplies } from './outbox-provider.js';
import type { Reply } from './stored-replies.js';
import { useTexts } from './texts.js';

const ICONS = {
  sent: <Check />,
  sending: <Clock />,
  offline: <Clock />,
  behind: <Clock />,
  held: <CircleAlert />,
};
type Mark = keyof typeof ICONS;

function PendingBubble({ reply: { text, file }, mark }: { reply: Reply; mark: Mark }): ReactNode {
  const t = useTexts();
  return (
    <div className={classes.message} data-own data-author="TEAM" data-pending={mark !== 'sent'}>
      <div className={classes.bubble}>
        {file && (
          <Group gap={6} wrap="nowrap">
            <Paperclip /> {file.fileName}
          </Group>
        )}
        {text}
      </div>
      <div className={classes.small}>
        {ICONS[mark]} {t[mark]}
      </div>
    </div>
  );
}

interface PendingRepliesProps {
  conversationId: string;
  view: View;
  /** The member has said what to do with a held reply. */
  onAnswered: () => void;
}

/** The member's replies, from Enter until the thread has them. */
export function PendingReplies({
  conversationId,
  view,
  onAnswered,
}: PendingRepliesProps): ReactNode {
  const outbox = useOutbox();
  const { isOffline } = useLiveInbox();
  // The answer and the event come by different ways, and either may be the first.
  const [sent, setSent] = useState<Reply[]>([]);
  useEffect(
    () =>
      outbox.subscribe((reply) => {
        if (reply?.conversationId === conversationId) setSent((earlier) => [...earlier, reply]);
      }),
    [outbox, conversationId],
  );

  const inThread = new Set(
    messagesOf(view.timeline.events ?? []).map((each) => each.idempotencyKey),
  );
  const here = useUnsentReplies().filter((reply) => reply.conversationId === conversationId);
  const storedKey = here.find(({ key }) => inThread.has(key))?.key;
  useEffect(() => {
    if (storedKey) outbox.remove(storedKey);
  }, [outbox, storedKey]);

  const isMissing = ({ key }: Reply): boolean => !inThread.has(key);
  const unsent = here.filter(isMissing);
  const held = unsent.find(({ problem }) => problem);

  function markOf(reply: Reply): Mark {
    if (held) return reply === held ? 'held' : 'behind';
    return isOffline ? 'offline' : 'sending';
  }

  return (
    <>
      {sent.filter(isMissing).map((reply) => (
        <PendingBubble key={reply.key} reply={reply} mark="sent" />
      ))}
      {unsent.map((reply) => (
        <PendingBubble key={reply.key} reply={reply} mark={markOf(reply)} />
      ))}
      {held?.problem && (
        <HeldReply
          key={held.key}
          reply={held}
          problem={held.problem}
          count={unsent.length}
          view={view}
          onAnswered={onAnswered}
        />
      )}
    </>
  );
}
