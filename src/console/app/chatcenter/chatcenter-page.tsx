import { Center } from '@mantine/core';
import { MessagesSquare } from 'lucide-react';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { usePageTitle } from '../shell/page-title.js';
import { Empty } from '../ui/states.js';
import classes from './chatcenter.module.css';
import { OpenConversation } from './conversation/open-conversation.js';
import { UnsentElsewhere } from './outbox/unsent-elsewhere.js';
import { Queue } from './queue/queue.js';
import { useTexts } from './texts.js';

export default function ChatcenterPage(): ReactNode {
  const t = useTexts();
  const { conversationId } = useParams();
  usePageTitle(t.chatcenter);
  return (
    <div className={classes.chatcenter} data-open={conversationId !== undefined}>
      <div className={classes.queue}>
        <UnsentElsewhere openId={conversationId} />
        <Queue openId={conversationId} />
      </div>
      <div className={classes.open}>
        {conversationId ? (
          <OpenConversation key={conversationId} id={conversationId} />
        ) : (
          <Center flex={1}>
            <Empty icon={MessagesSquare} title={t.pick} description={t.pickHint} />
          </Center>
        )}
      </div>
    </div>
  );
}
