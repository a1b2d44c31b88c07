import type { Fault } from './faults.js';
import type { Schema } from './schema.js';

/** Gives the words for a field that the console knows. */
export type Wording = (key: string) => { label: string; hint?: string } | undefined;

/** What holds for every field of one form. */
export interface FormStyle {
  wording?: Wording;
  isSecret?: boolean;
  /** Whether `{{name}}` may stand for a number. */
  takesTemplates?: boolean;
}

export interface FieldProps {
  schema: Schema;
  label: string;
  hint?: string;
  /** In a list, whose own label says what it is. */
  isLabelHidden?: boolean;
  isRequired: boolean;
  value: unknown;
  /** Undefined when the field is left blank. */
  onChange: (value: unknown) => void;
  faults: readonly Fault[];
  style: FormStyle;
}

interface InputLabels {
  label?: string;
  'aria-label'?: string;
  description?: string;
  required: boolean;
}

export function labelsOf({ label, hint, isLabelHidden, isRequired }: FieldProps): InputLabels {
  const name = isLabelHidden ? { 'aria-label': label } : { label };
  return { ...name, description: hint, required: isRequired };
}

/** A `ref` that has the browser hold back the form while there is an objection. */
export function objecting(
  objection: string | undefined,
): (input: HTMLInputElement | HTMLTextAreaElement | null) => void {
  return (input) => input?.setCustomValidity(objection ?? '');
}

export const MONOSPACE = {
  input: { fontFamily: 'var(--mantine-font-family-monospace)', fontSize: 13 },
};
