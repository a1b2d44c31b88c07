import { canonicalStringify } from '@apollo/client/utilities';
import type { ChangeEvent } from 'react';
import type { HiddenData, ReasoningEffort } from '../../generated/graphql.js';
import { linesOf } from '../../ui/lines.js';
import type { NumberFieldProps } from '../../ui/number-field.js';
import type { AgentDocument } from '../draft/use-draft.js';

/** Each of these, left empty, means the default. */
export const MODEL_FIELDS = [
  'providerId',
  'model',
  'reasoningEffort',
  'judgeProviderId',
  'judgeModel',
  'judgeReasoningEffort',
  'fallbackProviderId',
  'fallbackModel',
] as const;

export const FIELDS = [
  'name',
  'instructions',
  'goals',
  'maxInteractions',
  'timeZone',
  'quietMs',
  'returnAfterMinutes',
  'hiddenData',
  'hours',
  'followUps',
  'ratingQuestion',
  ...MODEL_FIELDS,
] as const;
export type FieldName = (typeof FIELDS)[number];
/** As the fields hold them. */
export type Texts = Record<FieldName, string>;

export interface Binding {
  value: string;
  error: string | undefined;
  onChange: (
    change: ChangeEvent<HTMLInputElement | HTMLTextAreaElement> | string | number | null,
  ) => void;
}
export type Bind = (field: FieldName) => Binding;

export interface SectionProps {
  bind: Bind;
  /** For a place inside a field, by the end of its path. */
  errorAt: (path: string) => string | undefined;
}

/** For a field that has parts, and whose text is therefore JSON. */
export function bindJson<Value>({ value, onChange }: Binding): [Value, (next: Value) => void] {
  return [JSON.parse(value) as Value, (next) => onChange(canonicalStringify(next))];
}

export function bindNumber({ value, error, onChange }: Binding): NumberFieldProps {
  return {
    value: value === '' ? null : Number(value),
    error,
    onChange: (next) => onChange(next ?? ''),
  };
}

export function toTexts(agent: AgentDocument): Texts {
  return {
    name: agent.name,
    instructions: agent.instructions,
    goals: agent.goals.join('\n'),
    maxInteractions: String(agent.maxInteractions),
    timeZone: agent.timeZone,
    quietMs: agent.quietMs === null ? '' : String(agent.quietMs / 1_000),
    returnAfterMinutes: String(agent.returnAfterMinutes),
    hiddenData: agent.hiddenData.join('\n'),
    hours: canonicalStringify(agent.hours),
    followUps: canonicalStringify(agent.followUps),
    ratingQuestion: canonicalStringify(agent.ratingQuestion),
    providerId: agent.providerId ?? '',
    model: agent.model ?? '',
    reasoningEffort: agent.reasoningEffort ?? '',
    judgeProviderId: agent.judgeProviderId ?? '',
    judgeModel: agent.judgeModel ?? '',
    judgeReasoningEffort: agent.judgeReasoningEffort ?? '',
    fallbackProviderId: agent.fallbackProviderId ?? '',
    fallbackModel: agent.fallbackModel ?? '',
  };
}

export function toInput(texts: Texts): Partial<AgentDocument> {
  return {
    ...texts,
    goals: linesOf(texts.goals),
    maxInteractions: Number(texts.maxInteractions),
    quietMs: texts.quietMs === '' ? null : Math.round(Number(texts.quietMs) * 1_000),
    returnAfterMinutes: Number(texts.returnAfterMinutes),
    hiddenData: linesOf(texts.hiddenData) as HiddenData[],
    hours: JSON.parse(texts.hours) as AgentDocument['hours'],
    followUps: JSON.parse(texts.followUps) as AgentDocument['followUps'],
    ratingQuestion: JSON.parse(texts.ratingQuestion) as AgentDocument['ratingQuestion'],
    providerId: texts.providerId || null,
    model: texts.model.trim() || null,
    reasoningEffort: (texts.reasoningEffort || null) as ReasoningEffort | null,
    judgeProviderId: texts.judgeProviderId || null,
    judgeModel: texts.judgeModel.trim() || null,
    judgeReasoningEffort: (texts.judgeReasoningEffort || null) as ReasoningEffort | null,
    fallbackProviderId: texts.fallbackProviderId || null,
    fallbackModel: texts.fallbackModel.trim() || null,
  };
}

/** In the order of `names`, which is the server's, so that ticking a box back leaves nothing to save. */
export function inOrderOf<Key extends string>(names: Record<Key, string>, chosen: string[]): Key[] {
  return (Object.keys(names) as Key[]).filter((key) => chosen.includes(key));
}
