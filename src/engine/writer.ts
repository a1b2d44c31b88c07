import type { DraftPart } from '../actions/action.js';
import type { Handoff } from '../conversations/handoff.js';
import type { TurnEvidence } from '../guardrails/evidence.js';
import type { HeldTurn } from './held-turn.js';
import type { Past } from './prompt/load-past.js';
import type { Draft } from './turn.js';

export interface Written {
  draft: Draft;
  /** What the draft's actions added to it. */
  parts: DraftPart[];
  evidence: TurnEvidence;
}

/** Whoever writes a turn's drafts: once, and once more for a rerun. */
export interface Writer {
  write(): Promise<Written>;
}

/** Has an EXTERNAL agent write. Its writer throws NoDraft when it gives none. */
export interface Forwarding {
  writerFor(turn: HeldTurn, past: Past): Writer;
}

export class NoDraft extends Error {
  constructor(readonly handoff: Handoff) {
    super(handoff.detail);
  }
}
