import { useState } from 'react';
import { useExplain } from '../../api/problems.js';
import { useChange, type ChangeState } from '../../api/use-change.js';
import {
  SetStatusDocument,
  type ConversationStatus,
  type OpenedFragment,
} from '../../generated/graphql.js';
import { useViewer } from '../../session/viewer.js';
import { useToasts } from '../../ui/toasts.js';
import { useAfterReplies } from '../outbox/use-after-replies.js';
import { findMissed, isStaleView, missedIn, type Missed, type View } from './view.js';

/** Asked before a move that takes the conversation from a colleague, or passes over something unseen. */
export interface Question {
  status: ConversationStatus;
  lastSeen: string | undefined;
  missed?: Missed;
}

export interface Moving {
  moveTo: (status: ConversationStatus) => void;
  isBusy: boolean;
  question: Question | undefined;
  /** Who has the conversation, if it is someone else. */
  colleague: string | undefined;
  change: ChangeState;
  confirm: (question: Question) => Promise<void>;
  cancel: () => void;
}

/** Changes the conversation's status, and asks first where the member may not mean it. */
export function useMove({ id, assignee }: OpenedFragment, view: View, onTaken: () => void): Moving {
  const viewer = useViewer();
  const explain = useExplain();
  const toasts = useToasts();
  const replies = useAfterReplies();
  const change = useChange(SetStatusDocument, { isForm: true });
  const [question, setQuestion] = useState<Question>();
  const [isBusy, setBusy] = useState(false);
  const colleague = assignee && assignee.id !== viewer.id ? assignee.name : undefined;

  async function move({ status, lastSeen }: Question, isConfirmed: boolean): Promise<void> {
    setBusy(true);
    if (status !== 'TEAM' && !(await replies.wait([id]))) return setBusy(false);
    // A claim hides nothing, and `force` already guards a colleague's conversation.
    const guard = status === 'TEAM' ? { force: isConfirmed } : { lastSeen };
    const {
      problems: [problem],
    } = await change.attempt({ id, status, ...guard });
    if (!problem) {
      setQuestion(undefined);
      if (status === 'TEAM') onTaken();
    } else if (isStaleView(problem)) {
      change.reset();
      const missed = await findMissed(view, problem, lastSeen);
      setQuestion({ status, lastSeen: missed.lastSeen, missed });
    } else if (!isConfirmed) {
      toasts.failure(explain(problem));
    }
    setBusy(false);
  }

  function moveTo(status: ConversationStatus): void {
    const { lastSeen, timeline } = view;
    change.reset();
    if (colleague === undefined) return void move({ status, lastSeen }, false);
    // One question for both, rather than a second after the server's refusal.
    const missed = status === 'TEAM' ? undefined : missedIn(timeline.events ?? [], lastSeen);
    setQuestion({ status, lastSeen: missed?.lastSeen, missed });
  }

  function cancel(): void {
    if (question?.missed?.messages.length) view.showLatest();
    setQuestion(undefined);
  }

  return {
    moveTo,
    isBusy: isBusy && !question,
    question,
    colleague,
    change: { ...change, isBusy },
    confirm: (asked) => move(asked, true),
    cancel,
  };
}
