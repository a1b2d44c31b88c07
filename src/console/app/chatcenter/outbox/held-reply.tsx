import { Alert, Button, Group, Text, Textarea } from '@mantine/core';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { mayHaveRun, useExplain, type Problem } from '../../api/problems.js';
import { useDraft } from '../../timeline/use-draft.js';
import { isStaleView, type View } from '../conversation/view.js';
import { useOutbox } from './outbox-provider.js';
import { TOO_OLD } from './outbox.js';
import type { Reply } from './stored-replies.js';
import { useTexts } from './texts.js';

interface HeldReplyProps {
  reply: Reply;
  problem: Problem;
  /** With those that wait behind it. */
  count: number;
  view: View;
  onAnswered: () => void;
}

/** Says why a reply did not go, and asks what to do with it. */
export function HeldReply({ reply, problem, count, view, onAnswered }: HeldReplyProps): ReactNode {
  const t = useTexts();
  const explain = useExplain();
  const outbox = useOutbox();
  const { key, conversationId, text, file } = reply;
  const draft = useDraft(conversationId, conversationId);
  const { events } = view.timeline;
  const latest = events?.at(-1)?.cursor;
  const isTooOld = problem.code === TOO_OLD.code;
  const isQuestion = isStaleView(problem) || isTooOld;
  // From the reply box, it would go after those that wait behind it. The box holds one file.
  const editsHere = count > 1 || (file !== undefined && draft.file !== undefined);
  const [reworded, setReworded] = useState<string>();
  // Changed, it would be a second message beside one that may be stored.
  const mayEdit = !mayHaveRun(problem) && reworded === undefined;
  const isBlank = reworded?.trim() === '' && !file;

  // The socket that should have brought the colleague's reply may be behind.
  const showCause = useEffectEvent(() => {
    void view.timeline.catchUp();
    view.showLatest();
  });
  useEffect(() => showCause(), []);

  function send(): void {
    if (reworded !== undefined) outbox.reword(key, reworded.trim());
    outbox.release(conversationId, isStaleView(problem) ? latest : undefined);
    if (isStaleView(problem)) draft.setLastSeen(latest);
    onAnswered();
  }

  function discard(): void {
    outbox.remove(key);
    onAnswered();
  }

  function edit(): void {
    if (editsHere) return setReworded(text);
    draft.putBack({ text, file, lastSeen: isStaleView(problem) ? latest : reply.lastSeen });
    discard();
  }

  return (
    <Alert color={isQuestion ? 'orange' : 'red'} p="sm" maw="min(100%, 36rem)" ml="auto">
      <Text size="sm">
        {isTooOld ? t.tooOld : explain(problem)} {isQuestion && t.stillSend(count)}
      </Text>
      {reworded !== undefined && (
        <Textarea
          mt="xs"
          autosize
          autoFocus
          maxRows={8}
          aria-label={t.firstText}
          value={reworded}
          onChange={(event) => setReworded(event.target.value)}
        />
      )}
      <Group gap="xs" mt="xs">
        <Button size="xs" variant="default" disabled={!events || isBlank} onClick={send}>
          {isQuestion ? t.sendAnyway : t.tryAgain}
        </Button>
        {mayEdit && (
          <Button size="xs" variant="default" disabled={!events} onClick={edit}>
            {count > 1 ? t.editFirst : t.edit}
          </Button>
        )}
        <Button size="xs" variant="default" onClick={discard}>
          {count > 1 ? t.discardFirst : t.discard}
        </Button>
      </Group>
    </Alert>
  );
}
