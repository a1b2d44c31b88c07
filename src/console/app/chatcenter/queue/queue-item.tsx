import { Badge, Group, Mark, Stack, Text, VisuallyHidden } from '@mantine/core';
import { Zap } from 'lucide-react';
import type { ReactNode } from 'react';
import { NavLink, useLocation } from 'react-router';
import type { QueuedFragment, TriggerRunStatus } from '../../generated/graphql.js';
import { useFormats } from '../../i18n/formats.js';
import { plainText } from '../../timeline/message-text.js';
import { useAttentionReasons, useHandoffReasons } from '../../timeline/texts.js';
import { Initials } from '../../ui/initials.js';
import { useContactName } from '../contact-name.js';
import { useStatusNames } from '../texts.js';
import classes from './queue.module.css';
import { addressOf, useSelection } from './selection.js';
import { HANDOFF_TAG, hasWords, UNDELIVERED_TAG } from './tags.js';
import { useTexts } from './texts.js';

const MAX_TAGS_SHOWN = 3;
const HAD_NO_EFFECT: TriggerRunStatus[] = [
  'FAILED',
  'REFUSED',
  'DISCARDED',
  'AWAITING_APPROVAL',
  'NOT_APPROVED',
];

interface QueueItemProps {
  conversation: QueuedFragment;
  now: number;
  showsStatus: boolean;
}

function isInQueue({ status, teamBackAt }: QueuedFragment): boolean {
  return status === 'WAITING_TEAM' || teamBackAt !== null;
}

function Labels({ conversation, showsStatus }: QueueItemProps): ReactNode {
  const t = useTexts();
  const reasons = useHandoffReasons();
  const attentionReasons = useAttentionReasons();
  const statusNames = useStatusNames();
  const { status, handoff, assignee } = conversation;
  const isWaiting = isInQueue(conversation);
  const attention = conversation.attention ?? [];
  const { q, tag: wanted } = useSelection();
  const saidOtherwise = attention.includes('UNDELIVERED_MESSAGE') && UNDELIVERED_TAG;
  // What the row was found by comes first, so that it is among those shown.
  const rank = (tag: string): number =>
    [q, wanted].some((typed) => typed && hasWords(tag, typed)) ? 0 : tag === HANDOFF_TAG ? 1 : 2;
  const tags = (conversation.tags ?? [])
    .filter((tag) => tag !== saidOtherwise)
    .sort((a, b) => rank(a) - rank(b));
  const ran = conversation.writes?.filter((run) => !HAD_NO_EFFECT.includes(run.status));
  const written = isWaiting ? [...new Set(ran?.map(({ triggerName }) => triggerName))] : [];

  return (
    <Group gap={4} mt={2}>
      {isWaiting && handoff && <Badge color="orange">{reasons[handoff.reason]}</Badge>}
      {attention.map((reason) => (
        <Badge key={reason} color="red">
          {attentionReasons[reason]}
        </Badge>
      ))}
      {status === 'TEAM' && assignee && (
        <Badge color="blue" maw={140}>
          {assignee.name}
        </Badge>
      )}
      {(showsStatus || isWaiting) && (status === 'AGENT' || status === 'RESOLVED') && (
        <Badge color={status === 'AGENT' ? 'brand' : 'gray'}>{statusNames[status]}</Badge>
      )}
      {written.length > 0 && (
        <Badge
          variant="default"
          maw={200}
          leftSection={<Zap role="img" aria-label={t.ran} style={{ width: 12 }} />}
        >
          {written.join(', ')}
        </Badge>
      )}
      {tags.slice(0, MAX_TAGS_SHOWN).map((tag) => (
        <Badge key={tag} variant="default" maw={150}>
          {tag}
        </Badge>
      ))}
      {tags.length > MAX_TAGS_SHOWN && (
        <Badge variant="default">+{tags.length - MAX_TAGS_SHOWN}</Badge>
      )}
    </Group>
  );
}

export function QueueItem(props: QueueItemProps): ReactNode {
  const { contact, statusSince, lastActivityAt, lastMessage, recent } = props.conversation;
  const { myUnreadCount: unreadCount, searchMatch } = props.conversation;
  const t = useTexts();
  const formats = useFormats();
  const nameOf = useContactName();
  const { search } = useLocation();
  const isWaiting = isInQueue(props.conversation);
  const age = formats.duration(props.now - Date.parse(isWaiting ? statusSince : lastActivityAt));
  // In the waiting queue the last message is nearly always the same holding message.
  const asked = recent.nodes.findLast(({ author }) => isWaiting && author === 'CONTACT');
  const preview = asked ?? lastMessage;
  const writer = preview && preview.author !== 'CONTACT' ? t[preview.author] : '';

  return (
    <NavLink to={addressOf(search, props.conversation)} className={classes.item}>
      <Initials name={contact?.name} />
      <Stack gap={2} flex={1} miw={0}>
        <Group gap="xs" wrap="nowrap" justify="space-between">
          <Text fw={unreadCount ? 650 : 500} truncate>
            {nameOf(contact)}
          </Text>
          <Text
            className={classes.age}
            size="xs"
            flex="none"
            c={isWaiting ? 'var(--mantine-color-orange-text)' : 'dimmed'}
          >
            {isWaiting ? t.waits(age) : age}
          </Text>
        </Group>
        <Group gap="xs" wrap="nowrap" justify="space-between">
          {searchMatch ? (
            <Text fz={13} c="dimmed" lineClamp={2} style={{ overflowWrap: 'anywhere' }}>
              {searchMatch.before}
              <Mark>{searchMatch.text}</Mark>
              {searchMatch.after}
            </Text>
          ) : (
            <Text fz={13} c={unreadCount ? undefined : 'dimmed'} truncate>
              {preview
                ? writer + plainText({ ...preview, text: preview.text.slice(0, 400) })
                : t.noMessages}
            </Text>
          )}
          {unreadCount ? (
            <Badge variant="filled" color="orange" radius="xl" flex="none">
              <span aria-hidden>{unreadCount}</span>
              <VisuallyHidden>{t.unread(unreadCount)}</VisuallyHidden>
            </Badge>
          ) : null}
        </Group>
        <Labels {...props} />
      </Stack>
    </NavLink>
  );
}
