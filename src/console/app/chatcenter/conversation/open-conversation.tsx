import { useQuery } from '@apollo/client/react';
import { Box, Button, Center, Drawer } from '@mantine/core';
import { useDisclosure, useMediaQuery } from '@mantine/hooks';
import { SearchX } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router';
import { errorCodeOf } from '../../api/connection.js';
import { useRefresh } from '../../api/use-refresh.js';
import { OpenedConversationDocument, type OpenedFragment } from '../../generated/graphql.js';
import { useCommonTexts } from '../../i18n/common-texts.js';
import { useCan } from '../../session/viewer.js';
import { awaitsTurn, entriesOf, indexOf, messagesOf } from '../../timeline/entries.js';
import { RedactButton } from '../../timeline/redact-button.js';
import { Thread, type ThreadHandle } from '../../timeline/thread.js';
import { useTimeline, type Timeline } from '../../timeline/use-timeline.js';
import { Empty, Loaded } from '../../ui/states.js';
import { Aside } from '../aside/aside.js';
import { AttentionItems } from '../attention/attention-items.js';
import { useContactName } from '../contact-name.js';
import { useOutbox } from '../outbox/outbox-provider.js';
import { PendingReplies } from '../outbox/pending-replies.js';
import { Colleagues } from './colleagues.js';
import classes from './conversation.module.css';
import { Header } from './header.js';
import { useTexts } from './texts.js';
import { useMarkRead } from './use-mark-read.js';
import type { View } from './view.js';
import { WritingBox } from './writing-box.js';

function Conversation({
  conversation,
  timeline,
}: {
  conversation: OpenedFragment;
  timeline: Timeline;
}): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const name = useContactName()(conversation.contact);
  const mayWrite = useCan('CONVERSATIONS_WRITE');
  const isWide = useMediaQuery('(min-width: 82em)', true, { getInitialValueInEffect: false });
  const [isDrawerOpen, drawer] = useDisclosure();
  const events = timeline.events ?? [];
  const [search] = useSearchParams();
  const thread = useRef<ThreadHandle>(null);
  const [lastSeen, setLastSeen] = useState<string>();
  const [focusRequests, setFocusRequests] = useState(0);
  const focusReply = (): void => setFocusRequests((count) => count + 1);
  const view: View = {
    timeline,
    lastSeen: lastSeen ?? events[0]?.cursor,
    showLatest: () => thread.current?.toEnd(),
  };
  const seenEvents = events.slice(0, indexOf(events, lastSeen) + 1);
  useMarkRead(
    conversation.id,
    conversation.myUnreadCount ?? 0,
    messagesOf(entriesOf(seenEvents)).at(-1)?.id,
  );

  const aside = <Aside conversation={conversation} onUsed={drawer.close} />;

  return (
    <>
      <section className={classes.conversation} aria-label={name}>
        <Header
          conversation={conversation}
          view={view}
          onTaken={focusReply}
          onOpenDetails={isWide ? undefined : drawer.open}
        />
        <AttentionItems items={conversation.attentionItems ?? []} />
        <Thread
          ref={thread}
          timeline={timeline}
          names={{ contact: name, agent: conversation.agentName }}
          isThinking={conversation.status === 'AGENT' && awaitsTurn(events)}
          actionFor={({ id, redactedAt }) => mayWrite && !redactedAt && <RedactButton id={id} />}
          soughtId={search.get('at') ?? undefined}
          isCovered={isDrawerOpen && !isWide}
          onSeen={setLastSeen}
        >
          <PendingReplies conversationId={conversation.id} view={view} onAnswered={focusReply} />
        </Thread>
        <Colleagues conversationId={conversation.id} />
        {mayWrite && (timeline.events || timeline.trouble !== null) && (
          <WritingBox conversation={conversation} view={view} focusRequests={focusRequests} />
        )}
      </section>
      {isWide ? (
        <aside className={classes.aside} aria-label={t.details}>
          {aside}
        </aside>
      ) : (
        <Drawer
          opened={isDrawerOpen}
          onClose={drawer.close}
          position="right"
          size={360}
          title={t.details}
          closeButtonProps={{ 'aria-label': common.close }}
          styles={{ body: { display: 'flex', height: 'calc(100% - 60px)', padding: 0 } }}
        >
          {aside}
        </Drawer>
      )}
    </>
  );
}

export function OpenConversation({ id }: { id: string }): ReactNode {
  const t = useTexts();
  const query = useQuery(OpenedConversationDocument, { variables: { id } });
  const refresh = useRefresh(() => query.refetch(), 300);
  const timeline = useTimeline(id, refresh);
  const conversation = (query.data ?? query.previousData)?.conversation;
  const isGone =
    timeline.isGone || conversation === null || errorCodeOf(query.error) === 'BAD_USER_INPUT';
  const outbox = useOutbox();
  useEffect(() => {
    // An erased contact leaves nothing behind in the browser either.
    if (isGone) outbox.removeAll(id);
  }, [isGone, outbox, id]);

  if (isGone) {
    return (
      <Center flex={1}>
        <Empty icon={SearchX} title={t.gone} description={t.goneHint}>
          <Button component={Link} to="/chatcenter" variant="default">
            {t.back}
          </Button>
        </Empty>
      </Center>
    );
  }
  if (conversation) return <Conversation conversation={conversation} timeline={timeline} />;
  return (
    <Box p="md" flex={1}>
      <Loaded query={query}>{() => null}</Loaded>
    </Box>
  );
}
