/** What stores a contact's words asks this of guardrails/, which knows the agent's settings. */
import type { Certainty } from '../../detectors/hit.js';

/** By the kind of check: what it found in words that were then masked, and so cannot find again. */
export type IntakeFindings = Partial<
  Record<'INPUT_HTML' | 'INPUT_PERSONAL_DATA', { certainty: Certainty; reason: string }>
>;

/** Masks the secrets of one message. */
export interface Mask {
  findings: IntakeFindings | null;
  /** For the message's own texts. */
  apply: (text: string) => string;
  /** For a text that may repeat them, where a bare "150" is more likely a price than a code. */
  applyToEcho: (text: string) => string;
}

/** Whose guardrails apply. A copilot's conversation has none. */
export type Recipient = { agentId: string } | { conversationId: string };

export interface Said {
  author: 'CONTACT' | 'AGENT' | 'TEAM';
  text: string;
}

/** The latest of the conversation, with the texts in it. Few messages need it loaded. */
export type LoadDialogue = () => Promise<Said[]>;

export interface Masking {
  /** It may query, so call it outside a transaction. */
  maskFor(recipient: Recipient, texts: string[], loadDialogue: LoadDialogue): Promise<Mask>;
}
