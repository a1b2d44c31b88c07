import { defineTexts } from '../../i18n/define-texts.js';

export const useTexts = defineTexts({
  title: ['Resposta revisada', 'Reply reviewed'],
  teamOnly: ['Só a equipe vê isto.', 'Only the team sees this.'],
  question: ['O contato escreveu', 'The contact wrote'],
  withheldDraft: ['Rascunho retido', 'Withheld draft'],
  sentDraft: ['Resposta enviada', 'Reply sent'],
  secondTry: ['Segunda tentativa', 'Second attempt'],
  version: [
    (number: number) => `Versão ${number} do agente`,
    (number: number) => `Agent version ${number}`,
  ],
  pending: ['Aguardando o juiz', 'Waiting for the judge'],
  guidance: ['Orientação:', 'Guidance:'],
  LOCAL: ['Detector local', 'Local detector'],
  JUDGE: ['Juiz', 'Judge'],
  wasItRight: ['O guardrail acertou?', 'Was the guardrail right?'],
  RIGHT: ['Acertou', 'Right'],
  WRONG: ['Errou', 'Wrong'],
  remedies: ['Se o agente pode informar este dado:', 'If the agent may give this out:'],
  addShareable: [
    (datum: string) => `Adicionar ${datum} a Pode compartilhar`,
    (datum: string) => `Add ${datum} to May share`,
  ],
  shareResults: [
    (trigger: string) => `Compartilhar os resultados de ${trigger}`,
    (trigger: string) => `Share the results of ${trigger}`,
  ],
  allowFromConversation: [
    'Permitir repetir ao contato os dados que ele informou',
    'Let contacts hear their own data back',
  ],
  remedied: [
    'Agente atualizado. Vale para as próximas respostas.',
    'Agent updated. It applies from the next reply.',
  ],
  judgeFailed: ['O juiz não decidiu', 'The judge decided nothing'],
  skipped: ['Não verificado', 'Not checked'],
  gone: ['Esta revisão não existe mais.', 'This review no longer exists.'],
});
