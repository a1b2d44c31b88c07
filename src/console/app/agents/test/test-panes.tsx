import { Alert, Badge, Box, Button, Center, Group, Paper, Title } from '@mantine/core';
import { FlaskConical, ListTree, RotateCcw, Tag } from 'lucide-react';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { useChange } from '../../api/use-change.js';
import { SetStatusDocument } from '../../generated/graphql.js';
import { Composer } from '../../timeline/composer.js';
import { awaitsTurn, entriesOf } from '../../timeline/entries.js';
import { MessageText } from '../../timeline/message-text.js';
import { Thread } from '../../timeline/thread.js';
import bubbles from '../../timeline/timeline.module.css';
import { usePrivateChat } from '../../timeline/use-private-chat.js';
import { Empty } from '../../ui/states.js';
import { useCurrentAgent } from '../current-agent.js';
import { useDraft } from '../draft/use-draft.js';
import { ScenarioFromConversationButton } from '../scenarios/copying/copy-buttons.js';
import classes from './test.module.css';
import { useTexts } from './texts.js';
import { Trace } from './trace.js';
import { useStreamedReply } from './use-streamed-reply.js';
import { useTestRun } from './use-test-run.js';

/** The tester stands in for the team too, and answers a request for approval in the chat. */
const NOTES_SHOWN = [
  'StatusChanged',
  'ApprovalRequested',
  'ApprovalClosed',
  'TagAdded',
  'TagRemoved',
];

function Pane({
  title,
  action,
  children,
}: {
  title: string;
  action?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <Paper component="section" aria-label={title} withBorder className={classes.pane}>
      <div className={classes.paneTitle}>
        <Title order={2} fz="sm">
          {title}
        </Title>
        {action}
      </div>
      {children}
    </Paper>
  );
}

function StreamedReply({ text }: { text: string }): ReactNode {
  return (
    <div className={bubbles.message} data-own={false} data-author="AGENT" aria-busy>
      <div className={bubbles.bubble}>
        <MessageText text={text} author="AGENT" />
      </div>
    </div>
  );
}

function AgentIsSilent({ id }: { id: string }): ReactNode {
  const t = useTexts();
  const change = useChange(SetStatusDocument);
  return (
    <Alert color="orange" p="xs" mb="xs">
      <Group gap="xs" justify="space-between">
        {t.silent}
        <Button
          size="xs"
          variant="default"
          loading={change.isBusy}
          onClick={() => void change.run({ id, status: 'AGENT' })}
        >
          {t.giveBack}
        </Button>
      </Group>
    </Alert>
  );
}

interface TestPanesProps {
  id: string | undefined;
  liveActions: boolean;
  onStarted: (id: string) => void;
  onRestart: () => void;
  onGone: () => void;
}

export function TestPanes({
  id,
  liveActions,
  onStarted,
  onRestart,
  onGone,
}: TestPanesProps): ReactNode {
  const t = useTexts();
  const agent = useCurrentAgent();
  const { versionId, isDraft } = useDraft();
  const { open, send } = usePrivateChat({
    agentId: agent.id,
    id,
    start: { mode: 'TEST', liveActions, agentVersionId: versionId },
    onStarted,
  });
  const { timeline, trace } = useTestRun(id);
  const events = timeline.events ?? [];
  const runs = entriesOf(events).flatMap((entry) => {
    if (entry.__typename === 'ApprovalRequested') return [entry.approval.run];
    return 'run' in entry ? [entry.run] : [];
  });
  const streamed = useStreamedReply(id, events);
  const tags = trace?.conversation?.tags ?? [];
  const isWithAgent = (trace?.conversation?.status ?? 'AGENT') === 'AGENT';

  const forget = useEffectEvent(onGone);
  useEffect(() => {
    if (timeline.isGone) forget();
  }, [timeline.isGone]);

  const actions = id && (
    <Group gap="xs" justify="flex-end">
      {agent.kind === 'HOSTED' && <ScenarioFromConversationButton conversationId={id} />}
      <Button size="xs" variant="default" leftSection={<RotateCcw />} onClick={onRestart}>
        {t.restart}
      </Button>
    </Group>
  );
  return (
    <div className={classes.panes}>
      <Pane title={t.chat} action={actions}>
        {tags.length > 0 && (
          <Group role="group" aria-label={t.tags} gap={6} px="sm" pt="xs">
            {tags.map((tag) => (
              <Badge key={tag} color="gray" leftSection={<Tag style={{ width: 12, height: 12 }} />}>
                {tag}
              </Badge>
            ))}
          </Group>
        )}
        {id ? (
          <Thread
            timeline={timeline}
            names={{ contact: t.you, agent: agent.name }}
            playsContact
            isThinking={isWithAgent && awaitsTurn(events) && !streamed}
            showsNote={({ __typename }) => NOTES_SHOWN.includes(__typename)}
            onPick={(title) => void send({ text: title })}
          >
            {streamed && <StreamedReply text={streamed} />}
          </Thread>
        ) : (
          <Center flex={1}>
            <Empty
              icon={FlaskConical}
              title={isDraft ? t.openingDraft : t.opening}
              description={t.openingHint}
            />
          </Center>
        )}
        <Box p="sm" pt={4}>
          {id && !isWithAgent && <AgentIsSilent id={id} />}
          <Composer
            label={t.write}
            draftName={`test.${agent.id}`}
            uploadsTo={{ id, open }}
            onSend={send}
          />
        </Box>
      </Pane>
      <Pane title={t.trace}>
        {trace ? (
          <Trace trace={trace} runs={runs} />
        ) : (
          <Center flex={1}>
            <Empty icon={ListTree} title={t.trace} description={t.traceHint} />
          </Center>
        )}
      </Pane>
    </div>
  );
}
