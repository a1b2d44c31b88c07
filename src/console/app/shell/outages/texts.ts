import { defineTexts } from '../../i18n/define-texts.js';

export const useTexts = defineTexts({
  outage: ['Falha do juiz', 'Judge outage'],
  SEND: [
    'As respostas estão saindo sem a revisão do juiz. Só os detectores locais as conferem.',
    'Replies are leaving unjudged. Only the local detectors check them.',
  ],
  HAND_OFF: [
    'O juiz está falhando, e as conversas estão indo para a equipe.',
    'The judge is failing, and conversations are going to the team.',
  ],
  tellManager: ['Avise quem cuida dos agentes.', 'Tell whoever manages the agents.'],
});
