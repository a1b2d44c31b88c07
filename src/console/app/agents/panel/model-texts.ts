import { defineTexts } from '../../i18n/define-texts.js';

export const useModelTexts = defineTexts({
  models: ['Modelos', 'Models'],
  hostedHint: [
    'Quem escreve as respostas, quem as julga e quem assume se um deles falhar.',
    'What writes the replies, what judges them, and what steps in when either fails.',
  ],
  externalHint: [
    'Quem julga as respostas do seu agente, e quem assume se o juiz falhar.',
    "What judges your agent's replies, and what steps in when the judge fails.",
  ],
  saveFirst: ['Salve para testar.', 'Save to test.'],
  standard: ['O padrão', 'The default'],
  provider: ['Provedor', 'Provider'],
  providerHint: [
    'O padrão é o do servidor ou, sem ele, o mais antigo em Integrações.',
    "The default is the server's, or else the oldest in Integrations.",
  ],
  model: ['Modelo', 'Model'],
  modelHint: ['O nome do modelo no seu provedor.', "The model's name at your provider."],
  providersModel: ['O padrão do provedor', "The provider's default"],
  effort: ['Esforço de raciocínio', 'Reasoning effort'],
  effortHint: [
    'Com mais esforço, a resposta demora e custa mais.',
    'With more effort, a reply takes longer and costs more.',
  ],
  modelsEffort: ['O padrão do modelo', "The model's default"],
  sameProvider: ['O mesmo do agente', "The same as the agent's"],
  judgeProvider: ['Provedor do juiz', "Judge's provider"],
  judgeProviderHint: [
    'O juiz é o modelo que avalia as respostas nos guardrails.',
    'The judge is the model that assesses replies for the guardrails.',
  ],
  judgeModel: ['Modelo do juiz', "Judge's model"],
  judgeModelHint: [
    'O padrão é o juiz do provedor ou, sem ele, o modelo que responde.',
    "The default is the provider's judge, or else the model that replies.",
  ],
  judgeEffort: ['Esforço do juiz', "Judge's effort"],
  judgeEffortHint: [
    'O contato espera enquanto o juiz pensa.',
    'The contact waits while it thinks.',
  ],
  lowEffort: ['O padrão (baixo)', 'The default (low)'],
  fallbackProvider: ['Provedor reserva', 'Fallback provider'],
  fallbackProviderHint: [
    'Outro provedor cobre também uma queda do primeiro.',
    'Another provider also covers an outage of the first.',
  ],
  fallbackModel: ['Modelo reserva', 'Fallback model'],
  fallbackModelHint: [
    'Assume quando o modelo ou o juiz falha.',
    'It steps in when the model or the judge fails.',
  ],
  noFallback: ['Sem reserva', 'No fallback'],
});
