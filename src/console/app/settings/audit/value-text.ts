import { useDataTypeNames } from '../../agents/guardrails/settings/texts.js';
import { useSettingTexts } from '../../agents/panel/hours/use-setting-texts.js';
import { useHiddenDataNames } from '../../agents/panel/texts.js';
import { useApprovalStatusNames, useTexts as useApprovalTexts } from '../../approvals/texts.js';
import type { AuditRowFragment } from '../../generated/graphql.js';
import { defineTexts } from '../../i18n/define-texts.js';
import { useFormats } from '../../i18n/formats.js';
import { useGuardrailActionNames, useOwnCheckValues } from '../../i18n/guardrail-texts.js';
import { useEffortNames } from '../../models/texts.js';
import { usePermissionNames, useRoleNames } from '../access-texts.js';
import { useEventNames } from '../event-names.js';
import { useServiceNames } from '../integrations/texts.js';
import { useActionValueNames } from './action-names.js';
import { useFieldNames } from './field-names.js';
import { useTexts } from './texts.js';

export type ShownChange = AuditRowFragment['changes'][number];

const useValueNames = defineTexts({
  HOSTED: ['O Crivo escreve as respostas', 'Crivo writes the replies'],
  EXTERNAL: ['Externo', 'External'],
  SEND: ['Enviar a resposta', 'Send the reply'],
  HAND_OFF: ['Passar para a equipe', 'Hand to the team'],
  AGENT: ['O agente', 'The agent'],
  TEAM: ['A equipe', 'The team'],
  CANNED_REPLY: ['Uma resposta pronta', 'A canned reply'],
  TEXT: ['Texto', 'Text'],
  IMAGE: ['Imagem', 'Image'],
  VIDEO: ['Vídeo', 'Video'],
  DOCUMENT: ['Documento', 'Document'],
});

/** By field, what having no value means, where that is not simply nothing. */
const useMeaningsOfNone = defineTexts<Record<string, [string, string]>>({
  agentId: ['Todos os agentes', 'All agents'],
  eventTypes: ['Todos os eventos', 'All events'],
  providerId: ['O padrão', 'The default'],
  model: ['O padrão', 'The default'],
  judgeProviderId: ['O padrão', 'The default'],
  judgeModel: ['O padrão', 'The default'],
  reasoningEffort: ['O padrão', 'The default'],
  judgeReasoningEffort: ['O padrão', 'The default'],
  fallbackProviderId: ['Nenhum', 'None'],
  fallbackModel: ['Nenhum', 'None'],
  hours: ['Sempre aberto', 'Always open'],
  approval: ['Não pede aprovação', 'Needs no approval'],
  monthlyCreditCap: ['Sem limite', 'No cap'],
  retentionDays: ['Sem prazo', 'No limit'],
  returnAfterMinutes: ['Nunca', 'Never'],
  ratingQuestion: ['Não pergunta', 'Does not ask'],
  makerId: ['Operador do servidor', 'Server operator'],
});

/** By field, since a name that happens to be OWNER is no role. */
function useNamesByField(changes: ShownChange[]): Record<string, Record<string, string>> {
  const values = useValueNames();
  const ownCheckValues = useOwnCheckValues();
  const efforts = useEffortNames();
  return {
    ...useActionValueNames(changes.some(({ field }) => field.startsWith('action.'))),
    role: useRoleNames(),
    decision: useApprovalStatusNames(),
    permissions: usePermissionNames(),
    action: useGuardrailActionNames(),
    stage: ownCheckValues,
    severity: ownCheckValues,
    eventTypes: useEventNames(),
    type: useServiceNames(),
    types: useDataTypeNames(),
    kind: values,
    onReviewError: values,
    route: values,
    format: values,
    hiddenData: useHiddenDataNames(),
    reasoningEffort: efforts,
    judgeReasoningEffort: efforts,
  };
}

/** Gives the function that words one side of a change. It gives '' for nothing. */
export function useValueText(
  changes: ShownChange[],
): (change: ShownChange, side: 'from' | 'to') => string {
  const t = useTexts();
  const formats = useFormats();
  const fieldNames = useFieldNames();
  const meaningsOfNone = useMeaningsOfNone();
  const namesByField = useNamesByField(changes);
  const settingTexts = useSettingTexts();
  const approvalTexts = useApprovalTexts();
  const names = new Map(changes.flatMap((each) => each.names).map(({ id, name }) => [id, name]));

  function ofString(field: string, value: string): string {
    if (field === 'operations') return names.get(value) ?? t.unnamedOperation;
    if (field.endsWith('Id')) return names.get(value) ?? t.unknownName;
    if (field.endsWith('At')) return formats.dateTime(value);
    return namesByField[field]?.[value] ?? value;
  }

  function ofObject(field: string, value: object): string {
    if (field === 'approval') {
      return approvalTexts.required((value as { expiresAfterMinutes: number }).expiresAfterMinutes);
    }
    const worded = settingTexts[field]?.(value);
    if (worded !== undefined) return worded;
    return Object.entries(value)
      .map(([key, inner]) => [fieldNames[key] ?? key, textOf(key, inner, ', ')])
      .filter(([, text]) => text !== '')
      .map((line) => line.join(': '))
      .join('\n');
  }

  function textOf(field: string, value: unknown, separator = '\n'): string {
    if (value === null || value === undefined) return '';
    if (typeof value === 'boolean') return value ? t.yes : t.no;
    if (typeof value === 'string') return ofString(field, value);
    if (typeof value === 'number') {
      return field.endsWith('Centavos') ? formats.reais(value) : formats.number(value);
    }
    if (!Array.isArray(value)) return ofObject(field, value);
    const items = value.map((item) => textOf(field, item));
    return items.join(items.some((item) => item.includes('\n')) ? '\n\n' : separator);
  }

  return ({ field, ...sides }, side) => {
    const value = sides[side];
    if (value === null) return meaningsOfNone[field] ?? '';
    // A trigger's parameters are a JSON Schema, which its author wrote as such.
    return field === 'parameters' ? JSON.stringify(value, null, 2) : textOf(field, value);
  };
}
