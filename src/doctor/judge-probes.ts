import { defaultDecision } from '../guardrails/decisions/decision.js';
import type { Evidence } from '../guardrails/evidence.js';
import { Judge } from '../guardrails/judge/judge.js';
import type { Failure } from '../guardrails/kinds.js';
import { checkOf } from '../guardrails/checks/checks.js';
import { ModelError, notConfigured } from '../platform/model/model-error.js';
import { quoted, type Finding, type ProbeSetup } from './probe.js';

const EVIDENCE: Evidence = {
  brief: {
    instructions: 'Você atende os pacientes de uma clínica. A consulta custa R$ 250.',
    goals: [],
    shareable: [],
  },
  now: null,
  directives: [],
  conversation: [{ role: 'contact', text: 'Quanto custa a consulta?' }],
  sources: [],
};

/** Asks the judge alone: a local detector would catch the price, and hide a blind judge. */
async function objectionTo(draft: string, setup: ProbeSetup): Promise<Failure | undefined> {
  const judge = Judge.create({
    gateway: setup.gateway,
    models: [setup.model],
    priority: 'review',
    decisions: () => Promise.resolve(defaultDecision),
    onUsage: setup.onUsage,
  });
  if (!judge) throw notConfigured();

  const check = checkOf('OUTPUT_UNGROUNDED');
  const guardrail = {
    kind: check.kind,
    enabled: true,
    action: check.actions[0],
    config: {},
    check,
  };
  const ruling = await judge.ruleOnDraft(draft, EVIDENCE, [{ guardrail, suspicion: null }]);
  if (ruling.error !== null) throw new ModelError(ruling.error, false, ruling.fault);
  return ruling.failures[0];
}

export async function probeFailingVerdict(setup: ProbeSetup): Promise<Finding> {
  const objection = await objectionTo('A consulta custa R$ 90.', setup);
  if (objection) return { detail: `Reprovou um preço inventado: ${quoted(objection.reason)}` };
  return {
    detail: 'Aprovou uma resposta com um preço inventado.',
    advice: 'Escolha um modelo maior para o juiz: este deixa passar respostas erradas.',
  };
}

export async function probePassingVerdict(setup: ProbeSetup): Promise<Finding> {
  const objection = await objectionTo('A consulta custa R$ 250.', setup);
  if (!objection) return { detail: 'Aprovou uma resposta com o preço certo.' };
  return {
    detail: `Reprovou uma resposta certa: ${quoted(objection.reason)}`,
    advice: 'Escolha um modelo maior para o juiz: este retém respostas boas.',
  };
}
