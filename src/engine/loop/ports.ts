/** What the loop needs from whoever runs it. The loop itself knows no database. */
import type { DraftPart } from '../../actions/action.js';
import type { Message } from '../../conversations/messages/message.js';
import type { TurnEvidence } from '../../guardrails/evidence.js';
import type { ReviewedDraft } from '../../reviews/record.js';
import type { Interruption, RecordedCall } from '../../triggers/runs/trigger-caller.js';
import type { TriggerRun } from '../../triggers/runs/trigger-run.js';
import type { AnsweredCall } from '../prompt/entries.js';
import type { Past } from '../prompt/load-past.js';
import type { TurnSetup } from '../setup.js';
import type { CallGroup, Draft, TurnRecord } from '../turn.js';
import type { Ending } from './ending.js';

export interface LoopSetup extends Omit<TurnSetup, 'workspace' | 'models'> {
  /** Otherwise a draft has a review only while a check is enabled. */
  alwaysReviews?: boolean;
}

export interface Written {
  draft: Draft;
  /** What the draft's actions added to it. */
  parts: DraftPart[];
  evidence: TurnEvidence;
}

export interface Answer extends AnsweredCall {
  attempt: number;
  draftPart: DraftPart | null;
}

/** Only `record` is stored. A resumed turn works the rest out again, and repeats no action. */
export interface TurnState {
  record: TurnRecord;
  past: Past;
  isScreened?: boolean;
  /** The results of the record's calls so far. A rerun keeps those of the first attempt. */
  answers: Answer[][];
  written?: Written;
  review?: ReviewedDraft;
  interruption?: Interruption;
  ending?: Ending;
}

export type Step =
  | { kind: 'screen' }
  | { kind: 'ask' }
  | { kind: 'call'; group: CallGroup }
  | { kind: 'review'; written: Written }
  | { kind: 'withhold'; review: ReviewedDraft }
  | { kind: 'start over' }
  | { kind: 'end'; ending: Ending };

/** Gives a draft, an ending, or neither and a record with calls to answer. */
export type Writer = (
  state: TurnState,
) => Promise<Pick<TurnState, 'record' | 'written' | 'ending'>>;

/** What the checks found on the way, stored with the record. A `review` is a withheld draft's. */
export interface Findings extends Pick<Ending, 'screenings' | 'review'> {
  screenedHistory?: Message[];
}

export interface Ports {
  write: Writer;
  /** Stores the record before the call runs. */
  call(
    record: TurnRecord,
    call: RecordedCall,
    isWithinBudget: boolean,
  ): Promise<TriggerRun | Interruption>;
  /** With findings, it gives false if the team has taken the conversation over. */
  checkpoint(record: TurnRecord, findings?: Findings): Promise<boolean>;
  /** Drops what the turn has drafted, and takes in the messages that came meanwhile. */
  startOver(record: TurnRecord): Promise<Pick<TurnState, 'past' | 'ending'>>;
  onStep?(kind: Step['kind']): void;
}
