/**
 * messages ─▶ screening ─▶ agent ⇄ triggers ─▶ review ─▶ reply
 *                 │          ▲                   │
 *                 │          └── rerun, once ────┤
 *                 └─▶ block · canned reply · handoff ◀─┘
 */
import { setTimeout as sleep } from 'node:timers/promises';
import { ModelError } from '../platform/model/model-error.js';
import type { ReviewedDraft } from '../reviews/record.js';
import { discardDraftRuns } from '../triggers/runs/draft-runs.js';
import { giveUnansweredTo } from './claim.js';
import type { EngineDependencies } from './dependencies.js';
import { Drafter, NewerMessageWaits } from './drafter.js';
import type { Ending } from './ending.js';
import { TakenOver, type HeldTurn } from './held-turn.js';
import { loadPast, type Past } from './prompt/load-past.js';
import { isReplyLoop, REPLY_LOOP } from './reply-loop.js';
import { correctionsOf, endingOfReview, reviewDraft } from './review.js';
import { endingOfScreenings, recordScreenings, screenBurst, screenHistory } from './screen.js';
import { CAP_REACHED, storeReview } from './settle.js';
import { loadSetup, type TurnSetup } from './setup.js';
import { emptyRecord } from './turn.js';
import { NoDraft } from './writer.js';

const TRANSCRIPT_POLL_MS = 250;

/** Records a withheld first draft, and readies its rerun. False after a takeover. */
function beginRerun(
  deps: EngineDependencies,
  turn: HeldTurn,
  review: ReviewedDraft,
): Promise<boolean> {
  turn.record = { ...turn.record, draft: null, corrections: correctionsOf(review) };
  return turn.write(async (editor) => {
    const maySpeak = turn.maySpeakIn(editor.conversation);
    if (maySpeak) storeReview(editor, deps, review);
    await discardDraftRuns(editor, turn.id);
    return maySpeak;
  });
}

/** A turn that starts over may have taken an audio whose transcript is still being made. */
async function loadOnceReadable({ db }: EngineDependencies, turn: HeldTurn): Promise<Past> {
  for (;;) {
    const past = await loadPast(db, turn);
    if (!past.burst.some((message) => message.awaitsTranscript)) return past;
    await sleep(TRANSCRIPT_POLL_MS);
  }
}

async function answer(
  deps: EngineDependencies,
  turn: HeldTurn,
  setup: TurnSetup,
  past: Past,
): Promise<Ending> {
  turn.clock.enter('screening');
  // Those from before a start-over or a handoff have passed screening, and still want their answer.
  const isOwedAnswer = past.burst.some(({ screened }) => screened?.isKeptFromAgent === false);
  const screenings = await screenBurst(past.burst, setup);
  if (screenings.length > 0) {
    const ending = endingOfScreenings(screenings);
    if (ending && (ending.handoff || !isOwedAnswer)) return ending;
    const maySpeak = await turn.write((editor) => {
      recordScreenings(editor, deps.jobs, screenings);
      return turn.maySpeakIn(editor.conversation);
    });
    if (!maySpeak) return {};
  }

  await screenHistory(deps.db, past.earlier, setup);
  const writer =
    turn.agent.kind === 'EXTERNAL'
      ? deps.forwarding.writerFor(turn, past)
      : new Drafter(deps, turn, setup, past);
  for (;;) {
    turn.clock.enter('drafting');
    const written = await writer.write();
    const reply = { text: written.draft.text, draftId: written.draft.id, parts: written.parts };
    if (setup.onOutput.length === 0) return { reply };

    turn.clock.enter('review');
    const review = await reviewDraft(turn, setup, written);
    const mayRerun = review.outcome === 'RERUN' && (await beginRerun(deps, turn, review));
    if (!mayRerun) return endingOfReview(review, reply);
  }
}

function startOver(turn: HeldTurn): Promise<void> {
  turn.clock.enter('setup');
  turn.record = { ...emptyRecord(), hasStartedOver: true };
  return turn.write(async (editor) => {
    await discardDraftRuns(editor, turn.id);
    if (turn.maySpeakIn(editor.conversation)) giveUnansweredTo(editor, turn.id);
  });
}

/** Takes a turn from wherever its record stands to its ending. Nothing reaches the contact here. */
export async function playTurn(deps: EngineDependencies, turn: HeldTurn): Promise<Ending> {
  if (!turn.maySpeakIn(turn.conversation)) return {};
  const [setup, past] = await Promise.all([loadSetup(deps, turn), loadOnceReadable(deps, turn)]);
  if (await deps.meter.hasReachedCap(setup.workspace)) return { handoff: CAP_REACHED };
  if (isReplyLoop(turn.conversation, [...past.earlier, ...past.burst]))
    return { handoff: REPLY_LOOP };

  try {
    return await answer(deps, turn, setup, past);
  } catch (error) {
    if (error instanceof TakenOver) return {};
    if (error instanceof NoDraft) return { handoff: error.handoff };
    if (error instanceof ModelError) {
      deps.log.warn({ kind: error.kind, cause: error.message }, 'The model gave no reply');
      return { handoff: { reason: 'MODEL_ERROR', detail: error.message } };
    }
    if (!(error instanceof NewerMessageWaits)) throw error;
    await startOver(turn);
    return playTurn(deps, turn);
  }
}
