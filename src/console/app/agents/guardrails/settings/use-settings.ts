import { useState } from 'react';
import { useExplain } from '../../../api/problems.js';
import { useChange } from '../../../api/use-change.js';
import {
  GuardrailSaveAgentDocument,
  GuardrailSaveChecksDocument,
  GuardrailSaveRulesDocument,
  type GuardedAgentFragment,
  type GuardrailKind,
} from '../../../generated/graphql.js';
import { useCommonTexts } from '../../../i18n/common-texts.js';
import { useToasts } from '../../../ui/toasts.js';
import {
  changesOf,
  draftOf,
  guardrailInput,
  type Changes,
  type Draft,
  type Guardrail,
} from './draft.js';

type Edits = Partial<Omit<Draft, 'guardrails'>>;

export interface Settings {
  draft: Draft;
  changes: Changes;
  isDirty: boolean;
  isBusy: boolean;
  edit: (edits: Edits) => void;
  editGuardrail: (guardrail: Guardrail) => void;
  /** The message for an input, or for an item within it, such as `rules.0.keywords`. */
  errorUnder: (path: string) => string | undefined;
  errorOf: (kind: GuardrailKind) => string | undefined;
  save: () => Promise<void>;
  discard: () => void;
}

/** The member's edits, laid over what is saved, and the three mutations behind one Salvar. */
export function useSettings(agent: GuardedAgentFragment): Settings {
  const common = useCommonTexts();
  const explain = useExplain();
  const toasts = useToasts();
  // A refusal is a toast too, since its field may be far from the button.
  const saveAgent = useChange(GuardrailSaveAgentDocument);
  const saveRules = useChange(GuardrailSaveRulesDocument);
  const saveChecks = useChange(GuardrailSaveChecksDocument);
  const steps = [saveAgent, saveRules, saveChecks];
  const [edits, setEdits] = useState<Edits>({});
  const [edited, setEdited] = useState<Partial<Record<GuardrailKind, Guardrail>>>({});

  const saved = draftOf(agent);
  const draft = {
    ...saved,
    ...edits,
    guardrails: saved.guardrails.map((each) => edited[each.kind] ?? each),
  };
  const changes = changesOf(saved, draft);

  /** Problems name their field by position, which an edit can shift. */
  function forgetProblems(): void {
    for (const step of steps) step.reset();
  }

  function discard(): void {
    setEdits({});
    setEdited({});
    forgetProblems();
  }

  async function save(): Promise<void> {
    const agentId = agent.id;
    const checks = changes.guardrails.map(guardrailInput);
    // What may be shared goes first, so that no check is enforced without it.
    if (changes.agent && !(await saveAgent.run({ agentId, input: changes.agent }))) return;
    if (changes.preDecision && !(await saveRules.run({ agentId, input: changes.preDecision }))) {
      return;
    }
    if (checks.length > 0 && !(await saveChecks.run({ agentId, input: checks }))) return;
    // What was edited while the requests ran stays, as unsaved.
    setEdits((current) => (current === edits ? {} : current));
    setEdited((current) => (current === edited ? {} : current));
    toasts.success(common.saved);
  }

  function errorUnder(path: string): string | undefined {
    const problem = steps
      .flatMap(({ problems }) => problems)
      .find(({ field }) => `${field?.join('.')}.`.startsWith(`input.${path}.`));
    return problem && explain(problem);
  }

  return {
    draft,
    changes,
    isDirty:
      changes.guardrails.length > 0 || changes.preDecision !== null || changes.agent !== null,
    isBusy: steps.some(({ isBusy }) => isBusy),
    edit(more) {
      setEdits((current) => ({ ...current, ...more }));
      forgetProblems();
    },
    editGuardrail(guardrail) {
      setEdited((current) => ({ ...current, [guardrail.kind]: guardrail }));
      forgetProblems();
    },
    errorUnder,
    errorOf: (kind) =>
      errorUnder(String(changes.guardrails.findIndex((each) => each.kind === kind))),
    save,
    discard,
  };
}
