import { useQuery } from '@apollo/client/react';
import { Box, Button, Center, Drawer } from '@mantine/core';
import { useDisclosure, useMediaQuery } from '@mantine/hooks';
import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { errorCodeOf } from '../../api/connection.js';
import { useRefresh } from '../../api/use-refresh.js';
import { OpenedConversationDocument, type OpenedFragment } from '../../generated/graphql.js';
import { useCommonTexts } from '../../i18n/common-texts.js';
import { useCan } from '../../session/viewer.js';
import { awaitsTurn, entriesOf, messagesOf } from '../../timeline/entries.js';
import { RedactButton } from '../../timeline/redact-button.js';
import { Thread } from '../../timeline/thread.js';
import { useTimeline, type Timeline } from '../../timeline/use-timeline.js';
import { Empty, Loaded } from '../../ui/states.js';
import { Aside } from '../aside/aside.js';
import { AttentionItems } from '../attention/attention-items.js';
import { useContactName } from '../contact-name.js';
import classes from './conversation.module.css';
import { Header } from './header.js';
import { ReplyBox } from './reply-box.js';
import { useTexts } from './texts.js';
import { useMarkRead } from './use-mark-read.js';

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
  useMarkRead(
    conversation.id,
    conversation.unreadCount ?? 0,
    messagesOf(entriesOf(events)).at(-1)?.id,
  );

  const aside = <Aside conversation={conversation} onUsed={drawer.close} />;

  return (
    <>
      <section className={classes.conversation} aria-label={name}>
        <Header conversation={conversation} onOpenDetails={isWide ? undefined : drawer.open} />
        <AttentionItems items={conversation.attentionItems ?? []} />
        <Thread
          timeline={timeline}
          names={{ contact: name, agent: conversation.agentName }}
          isThinking={conversation.status === 'AGENT' && awaitsTurn(events)}
          actionFor={({ id, redactedAt }) => mayWrite && !redactedAt && <RedactButton id={id} />}
        />
        {mayWrite && <ReplyBox conversation={conversation} />}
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

  if (timeline.isGone || conversation === null || errorCodeOf(query.error) === 'BAD_USER_INPUT') {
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
