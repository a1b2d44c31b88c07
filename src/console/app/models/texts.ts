import type { ModelCheck, ReasoningEffort } from '../generated/graphql.js';
import { counted, defineTexts } from '../i18n/define-texts.js';

export const useTexts = defineTexts({
  test: ['Testar modelo', 'Test model'],
  about: [
    'São chamadas de verdade ao provedor, e contam no consumo.',
    'These are real calls to the provider, and count as usage.',
  ],
  checks: ['Verificações', 'Checks'],
  progress: [
    (current: number, total: number) => `Testando ${current} de ${total}…`,
    (current: number, total: number) => `Testing ${current} of ${total}…`,
  ],
  noFailures: ['Nenhuma verificação falhou.', 'No check failed.'],
  failures: [
    (count: number) => `${counted(count, 'verificação falhou', 'verificações falharam')}.`,
    (count: number) => `${counted(count, 'check')} failed.`,
  ],
  stopped: ['O teste parou antes do fim.', 'The test stopped before its end.'],
  again: ['Testar de novo', 'Test again'],
  advice: ['O que mudar', 'What to change'],
  PASSED: ['Passou', 'Passed'],
  FAILED: ['Falhou', 'Failed'],
  SKIPPED: ['Não testado', 'Skipped'],
});

export const useCheckNames = defineTexts<Record<ModelCheck, [string, string]>>({
  REPLY: ['Responder a um contato', 'Answer a contact'],
  TRIGGER_CALL: ['Acionar um gatilho', 'Call a trigger'],
  VERDICT_FAILS: ['Reprovar uma resposta errada', 'Fail a wrong reply'],
  VERDICT_PASSES: ['Aprovar uma resposta certa', 'Pass a right reply'],
  LONG_PROMPT: ['Ler uma conversa longa', 'Read a long conversation'],
  FALLBACK: ['Responder com o modelo reserva', 'Answer with the fallback'],
  TRANSCRIPTION: ['Transcrever um áudio', 'Transcribe a voice note'],
  EMBEDDING: ['Buscar pelo significado', 'Search by meaning'],
});

/** From the least to the most. */
export const useEffortNames = defineTexts<Record<ReasoningEffort, [string, string]>>({
  NONE: ['Nenhum', 'None'],
  MINIMAL: ['Mínimo', 'Minimal'],
  LOW: ['Baixo', 'Low'],
  MEDIUM: ['Médio', 'Medium'],
  HIGH: ['Alto', 'High'],
  XHIGH: ['Muito alto', 'Very high'],
  MAX: ['Máximo', 'Maximum'],
});
