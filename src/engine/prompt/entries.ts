import type { Utterance } from '../../guardrails/evidence.js';
import type { JsonObject } from '../../platform/text/json.js';
import type { ToolCall } from '../../platform/model/types.js';
import { reportOf } from '../../triggers/runs/model-report.js';
import type { TriggerRun } from '../../triggers/runs/trigger-run.js';

/** A message as the agent may read it. */
export interface Said extends Utterance {
  position: number;
  /** When it was written, by its channel's clock where it has one. */
  at: Date;
  /** What screening wants the agent to know about it. */
  warnings: string[];
}

export interface AnsweredCall {
  call: ToolCall;
  arguments: JsonObject | null;
  report: string;
  directive: string | null;
  /** What the operator wrote into a rich message's config. */
  configTexts: string[];
  at: Date;
}

/** The calls of one model response stay together, since a provider refuses a part of them. */
export type Entry = Said | AnsweredCall[];

export function isSaid(entry: Entry): entry is Said {
  return !Array.isArray(entry);
}

function textsIn(value: unknown): string[] {
  if (typeof value === 'string' || typeof value === 'number') return [String(value)];
  return typeof value === 'object' ? Object.values(value ?? {}).flatMap(textsIn) : [];
}

export function toAnsweredCall(
  call: ToolCall,
  run: TriggerRun,
  directive: string | null,
): AnsweredCall {
  const configTexts = run.action?.type === 'NATIVE' ? textsIn(run.action.config) : [];
  const { arguments: args, createdAt: at } = run;
  return { call, arguments: args, report: reportOf(run), directive, configTexts, at };
}
