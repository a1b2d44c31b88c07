import type { ContactInput, GuardrailKind } from '../generated/graphql.js';

export type MemberKey = 'owner' | 'attendant' | 'dispatcher';

/** A function gives arguments that depend on the time. */
export type Call = [trigger: string, arguments: Arguments | (() => Arguments)];
type Arguments = Record<string, unknown>;

/** A draft, with what the scripted judge holds against it beyond the local detectors' suspicions. */
export interface Draft {
  text: string;
  fault?: { kind: GuardrailKind; reason: string; guidance: string };
}

/** A contact's message, and what the scripted model does about it. */
export interface Exchange {
  contact: string;
  calls?: Call[];
  draft?: Draft;
  /** Written when the review withholds the first. */
  secondDraft?: Draft;
  /** Written in place of both, once the instructions hold this word. */
  mended?: { by: string; draft: Draft };
}

/** A reply, a private note, or passing the conversation to a colleague. */
export type TeamLine = { team: string } | { note: string } | { passTo: MemberKey };

export interface Scene {
  /** A visitor comes through the webchat, and has no name. */
  contact: ContactInput | 'visitor';
  steps: (Exchange | TeamLine)[];
  isAboutRecipes?: boolean;
  tag?: string;
  isSummarized?: boolean;
  isResolved?: boolean;
}
