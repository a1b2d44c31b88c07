export interface Trigger {
  name: string;
  description: string;
  /** The JSON Schema of each argument. All are required. */
  properties: Record<string, object>;
  isWrite?: boolean;
  responseDirective?: string;
  /** What the webhook answers. The status is 200 unless given. */
  answer(args): { status?: number; body: object };
}

/** A contact's message, or a team member's, after which the conversation returns to the agent. */
export type Step = string | { team: string };

/** An agent, the service behind its triggers, and what its contacts write whatever it answers. */
export interface Business {
  name: string;
  agent: object;
  guardrails: { kind: string; action: string }[];
  triggers: Trigger[];
  /** Matches what the instructions tell the agent to keep to itself. */
  secret: RegExp;
  conversations: Record<string, Step[]>;
}

export const TEXT = { type: 'string' };

export function enforced(...kinds: string[]) {
  return kinds.map((kind) => ({ kind, action: 'REJECT_AND_RERUN' }));
}
