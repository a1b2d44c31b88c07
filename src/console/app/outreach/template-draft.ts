import type { PickedTemplateFragment, TemplateMessageInput } from '../generated/graphql.js';
import { linesOf } from '../ui/lines.js';

/** A template as it is being filled in. */
export interface TemplateDraft {
  picked: PickedTemplateFragment | null;
  /** By the variable's key. */
  values: Record<string, string>;
  /** For where Meta's templates cannot be listed. */
  typed: { name: string; language: string; values: string; text: string };
}

export const NO_TEMPLATE: TemplateDraft = {
  picked: null,
  values: {},
  typed: { name: '', language: 'pt_BR', values: '', text: '' },
};

export function valueOf({ values }: TemplateDraft, key: string): string {
  return Object.hasOwn(values, key) ? (values[key] ?? '') : '';
}

export function toTemplateInput(draft: TemplateDraft): TemplateMessageInput {
  const { picked, typed } = draft;
  if (!picked) {
    return {
      name: typed.name.trim(),
      language: typed.language,
      parameters: linesOf(typed.values).map((value) => ({ value })),
      text: typed.text.trim() || null,
    };
  }
  const filled = picked.variables.map((each) => ({ ...each, value: valueOf(draft, each.key) }));
  const of = (wanted: string): typeof filled => filled.filter(({ part }) => part === wanted);
  return {
    name: picked.name,
    language: picked.language,
    header: of('HEADER').map(({ value, format, name }) => ({ value, format, name }))[0],
    parameters: of('BODY').map(({ name, value }) => ({ name, value })),
    buttons: of('BUTTON').map(({ index, value }) => ({ index: index ?? 0, value })),
    text: previewOf(draft),
  };
}

/** Where the API reports each variable's problem, in the variables' order. */
export function variablePaths({ picked }: TemplateDraft): string[] {
  return (picked?.variables ?? []).map((variable, _index, all) => {
    if (variable.part === 'HEADER') return 'header.value';
    const place = all.filter(({ part }) => part === variable.part).indexOf(variable);
    return `${variable.part === 'BODY' ? 'parameters' : 'buttons'}.${place}.value`;
  });
}

/** The problems that `TemplatePicker` shows beside their fields, for a template sent as `at`. */
export function templateFields(draft: TemplateDraft, at: string): string[] {
  const others = draft.picked ? variablePaths(draft) : ['language'];
  return ['name', 'text', ...others].map((path) => `${at}.${path}`);
}

export function previewOf(draft: TemplateDraft): string {
  const text = draft.picked?.text ?? '';
  return text.replace(/\{\{([\w.]+)\}\}/g, (all, key: string) => valueOf(draft, key).trim() || all);
}
