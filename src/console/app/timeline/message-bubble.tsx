import { VisuallyHidden } from '@mantine/core';
import { Ban, Check, CheckCheck, CircleAlert, Clock } from 'lucide-react';
import type { ReactNode } from 'react';
import type { DeliveryStatus, ShownMessageFragment } from '../generated/graphql.js';
import { useFormats } from '../i18n/formats.js';
import { MessageContent } from './message-content.js';
import { Quote, Reactions } from './quote.js';
import { useDeliveryNames, useTexts } from './texts.js';
import classes from './timeline.module.css';
import { Undelivered } from './undelivered.js';

const ICONS: Record<DeliveryStatus, ReactNode> = {
  QUEUED: <Clock />,
  SENT: <Check />,
  DELIVERED: <CheckCheck />,
  READ: <CheckCheck color="var(--mantine-color-blue-6)" />,
  FAILED: <CircleAlert color="var(--mantine-color-error)" />,
  UNCONFIRMED: <CircleAlert color="var(--mantine-color-error)" />,
  CANCELLED: <Ban />,
};

interface MessageBubbleProps {
  message: ShownMessageFragment;
  /** Who wrote it, unless it is the team's. */
  name: string;
  /** On the reader's side. */
  isOwn: boolean;
  /** It is the one that the address leads to. */
  isSought?: boolean;
  onPick?: (title: string) => void;
  action?: ReactNode;
}

export function MessageBubble({
  message,
  name,
  isOwn,
  isSought,
  onPick,
  action,
}: MessageBubbleProps): ReactNode {
  const t = useTexts();
  const formats = useFormats();
  const deliveryNames = useDeliveryNames();
  const { author, sender, createdAt, delivery, redactedAt } = message;
  const mayResend = !redactedAt && (delivery === 'FAILED' || delivery === 'UNCONFIRMED');
  const writer = `${author === 'TEAM' ? (sender?.name ?? t.team) : name} · `;

  return (
    <div
      className={classes.message}
      data-own={isOwn}
      data-author={author}
      data-message-id={message.id}
      aria-current={isSought || undefined}
    >
      <div className={classes.bubble}>
        <Quote quote={message.quote} />
        {redactedAt ? <i>{t.redacted}</i> : <MessageContent message={message} onPick={onPick} />}
      </div>
      <Reactions reactions={message.reactions} />
      <div className={classes.small}>
        {author === 'CONTACT' ? <VisuallyHidden>{writer}</VisuallyHidden> : writer}
        <time dateTime={createdAt} title={formats.dateTime(createdAt)}>
          {formats.time(createdAt)}
        </time>
        {delivery && (
          <>
            {ICONS[delivery]} {deliveryNames[delivery]}
          </>
        )}
        {action}
      </div>
      {mayResend && <Undelivered {...message} />}
    </div>
  );
}
