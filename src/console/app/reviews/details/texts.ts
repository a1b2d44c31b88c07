import { defineTexts } from '../../i18n/define-texts.js';

export const useTexts = defineTexts({
  title: ['Resposta revisada', 'Reply reviewed'],
  teamOnly: ['Só a equipe vê isto.', 'Only the team sees this.'],
  question: ['O contato escreveu', 'The contact wrote'],
  withheldDraft: ['Rascunho retido', 'Withheld draft'],
  sentDraft: ['Resposta enviada', 'Reply sent'],
  secondTry: ['Segunda tentativa', 'Second attempt'],
  pending: ['Aguardando o juiz', 'Waiting for the judge'],
  guidance: ['Orientação:', 'Guidance:'],
  LOCAL: ['Detector local', 'Local detector'],
  JUDGE: ['Juiz', 'Judge'],
  wasItRight: ['O guardrail acertou?', 'Was the guardrail right?'],
  RIGHT: ['Acertou', 'Right'],
  WRONG: ['Errou', 'Wrong'],
  judgeFailed: ['O juiz não decidiu', 'The judge decided nothing'],
  skipped: ['Não verificado', 'Not checked'],
  gone: ['Esta revisão não existe mais.', 'This review no longer exists.'],
});
