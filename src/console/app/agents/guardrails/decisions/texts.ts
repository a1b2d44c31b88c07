import { defineTexts } from '../../../i18n/define-texts.js';

export const useTexts = defineTexts({
  title: [(name: string) => `Decisão: ${name}`, (name: string) => `Decision: ${name}`],
  about: [
    'A decisão é a pergunta que o juiz, um modelo, responde neste guardrail. Ela vale para todos os agentes do workspace.',
    'The decision is the question that the judge, a model, answers for this guardrail. It applies to every agent of the workspace.',
  ],
  readOnly: ['Seu papel não permite editá-la.', 'Your role does not allow editing it.'],
  question: ['Pergunta para o juiz', 'Question for the judge'],
  questionHint: [
    'Escreva de modo que “sim” signifique falha.',
    'Word it so that “yes” means a failure.',
  ],
  save: ['Salvar nova versão', 'Save a new version'],
  saved: ['Decisão salva.', 'Decision saved.'],
  restore: ['Restaurar padrão', 'Restore the default'],
  restored: ['Decisão padrão restaurada.', 'Default decision restored.'],
  backtest: ['Simular no histórico', 'Run a backtest'],
  versions: ['Versões', 'Versions'],
  version: [(number: number) => `Versão ${number}`, (number: number) => `Version ${number}`],
  inForce: ['Em uso', 'In force'],
  standard: ['Padrão', 'Default'],
  reuse: ['Usar este texto', 'Use this text'],
});
