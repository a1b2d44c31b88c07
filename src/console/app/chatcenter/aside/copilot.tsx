import { useQuery } from '@apollo/client/react';
import { Anchor, Box, Button, Stack } from '@mantine/core';
import { Sparkles } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import {
  CopilotTalkDocument,
  type OpenedFragment,
  type ShownMessageFragment,
} from '../../generated/graphql.js';
import { Composer } from '../../timeline/composer.js';
import { awaitsTurn } from '../../timeline/entries.js';
import { Thread } from '../../timeline/thread.js';
import { useDraft } from '../../timeline/use-draft.js';
import { usePrivateChat } from '../../timeline/use-private-chat.js';
import { useTimeline } from '../../timeline/use-timeline.js';
import { Empty, Loaded } from '../../ui/states.js';
import { useTexts } from './texts.js';

export interface CopilotProps {
  conversation: OpenedFragment;
  /** Called once the copilot's words are in the reply. */
  onUsed: () => void;
}

/** Puts the copilot's words into the reply, for the member to send or change. */
function UseAsReply({ words, conversation, onUsed }: CopilotProps & { words: string }): ReactNode {
  const t = useTexts();
  const { text, setText } = useDraft(conversation.id);
  function add(): void {
    if (!text.endsWith(words)) setText(text.trim() ? `${text}\n${words}` : words);
    onUsed();
  }
  return (
    <Anchor component="button" size="xs" ml={4} onClick={add}>
      {t.use}
    </Anchor>
  );
}

/** The notice of a failure is the agent's too, but comes from no draft. */
function isAnswer({ draftId, content, redactedAt }: ShownMessageFragment): boolean {
  return redactedAt === null && (draftId !== null || content !== null);
}

function Talk({ id, ...copilot }: CopilotProps & { id: string }): ReactNode {
  const t = useTexts();
  const timeline = useTimeline(id);
  return (
    <Thread
      timeline={timeline}
      names={{ contact: t.you, agent: t.copilot }}
      playsContact
      isThinking={awaitsTurn(timeline.events ?? [])}
      actionFor={(message) => isAnswer(message) && <UseAsReply words={message.text} {...copilot} />}
    />
  );
}

export function Copilot({ conversation, onUsed }: CopilotProps): ReactNode {
  const t = useTexts();
  const earlier = useQuery(CopilotTalkDocument, { variables: { aboutId: conversation.id } });
  const [startedId, setStartedId] = useState<string>();
  const id = startedId ?? earlier.data?.conversations.nodes[0]?.id;
  const { send } = usePrivateChat({
    agentId: conversation.agentId ?? '',
    id,
    start: { mode: 'COPILOT', aboutConversationId: conversation.id },
    onStarted: setStartedId,
  });

  const opening = (
    <Empty icon={Sparkles} title={t.copilot} description={t.copilotHint}>
      <Stack gap={6}>
        {[t.suggest, t.whatIsOpen].map((question) => (
          <Button
            key={question}
            variant="default"
            size="xs"
            onClick={() => void send({ text: question })}
          >
            {question}
          </Button>
        ))}
      </Stack>
    </Empty>
  );

  return (
    <Stack h="100%" gap={0}>
      {id ? (
        <Talk key={id} id={id} conversation={conversation} onUsed={onUsed} />
      ) : (
        <Box flex={1} p="xs" style={{ overflowY: 'auto' }}>
          <Loaded query={earlier}>{() => opening}</Loaded>
        </Box>
      )}
      <Box p="sm" pt={4}>
        <Composer label={t.ask} draftName={`copilot.${conversation.id}`} onSend={send} />
      </Box>
    </Stack>
  );
}
