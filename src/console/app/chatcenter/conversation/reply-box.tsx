import { Alert, Box, Button, Stack, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { Clock } from 'lucide-react';
import { lazy, Suspense, useEffect, useEffectEvent, type ReactNode } from 'react';
import type { OpenedFragment } from '../../generated/graphql.js';
import { useFormats } from '../../i18n/formats.js';
import { useViewer } from '../../session/viewer.js';
import { Composer } from '../../timeline/composer.js';
import { useDraft, type Send } from '../../timeline/use-draft.js';
import { useContactName } from '../contact-name.js';
import { useOutbox } from '../outbox/outbox-provider.js';
import { useNow } from '../use-now.js';
import { useTexts } from './texts.js';
import { useTypingSignal } from './use-presence.js';
import type { View } from './view.js';

const TemplateDialog = lazy(() => import('./template-dialog.js'));

const WARN_OF_WINDOW_MS = 2 * 3_600_000;

interface ReplyBoxProps {
  conversation: OpenedFragment;
  view: View;
  focusRequests: number;
}

/**
 * Hands replies to the outbox. Each is judged by what the member had seen when they began it: a
 * colleague's answer that appears while they are looking at the keys is one that they missed.
 */
function useReply({ id, contact }: OpenedFragment, view: View): Send {
  const outbox = useOutbox();
  const contactName = useContactName()(contact);
  const draft = useDraft(id, id);
  useTypingSignal(id, draft.text);

  const isBegun = (draft.text !== '' || draft.file !== undefined) && !draft.lastSeen;
  const noteView = useEffectEvent(() => draft.setLastSeen(view.lastSeen));
  const hasView = view.lastSeen !== undefined;
  useEffect(() => {
    if (isBegun && hasView) noteView();
  }, [isBegun, hasView]);

  return ({ text }, written) => {
    const lastSeen = written?.lastSeen ?? view.lastSeen;
    view.showLatest();
    return Promise.resolve(
      outbox.add({ conversationId: id, contactName, text, file: written?.file, lastSeen }),
    );
  };
}

function ClosedWindow({ conversation: { id, channel }, view }: ReplyBoxProps): ReactNode {
  const t = useTexts();
  const [isSending, dialog] = useDisclosure();
  return (
    <Alert color="orange" icon={<Clock />} m="sm" flex="none">
      <Stack gap="xs" align="flex-start">
        {t.windowClosed}
        <Button size="xs" variant="default" disabled={!channel} onClick={dialog.open}>
          {t.sendTemplate}
        </Button>
      </Stack>
      {isSending && channel && (
        <Suspense>
          <TemplateDialog
            conversationId={id}
            channelId={channel.id}
            view={view}
            onClose={dialog.close}
          />
        </Suspense>
      )}
    </Alert>
  );
}

export function ReplyBox(props: ReplyBoxProps): ReactNode {
  const { conversation, view, focusRequests } = props;
  const t = useTexts();
  const formats = useFormats();
  const viewer = useViewer();
  const now = useNow();
  const send = useReply(conversation, view);
  const { id: conversationId, status, assignee, windowEndsAt } = conversation;
  const windowLeftMs = windowEndsAt ? Date.parse(windowEndsAt) - now : Infinity;
  if (windowLeftMs <= 0) return <ClosedWindow {...props} />;

  function hint(): string {
    if (windowLeftMs < WARN_OF_WINDOW_MS) return t.windowEnds(formats.duration(windowLeftMs));
    if (status === 'AGENT') return t.replyTakesOver;
    if (status !== 'TEAM') return t.replyTakes;
    return assignee && assignee.id !== viewer.id ? t.otherHasIt(assignee.name) : t.keys;
  }

  return (
    <Box px="md" pb={8} pt={4} w="100%" maw="56rem" mx="auto">
      <Stack gap={6}>
        <Composer
          label={t.reply}
          draftName={conversationId}
          uploadsTo={{ id: conversationId }}
          repliesFor={conversationId}
          takesFocus
          focusRequests={focusRequests}
          isWaiting={!view.timeline.events}
          onSend={send}
        />
        <Text size="xs" c="dimmed" px={4} visibleFrom={hint() === t.keys ? 'sm' : undefined}>
          {hint()}
        </Text>
      </Stack>
    </Box>
  );
}
