import { defineTexts } from '../../i18n/define-texts.js';

export const useTexts = defineTexts({
  API_KEY: ['Chave', 'Key'],
  EVENT_WEBHOOK: ['Webhook', 'Webhook'],
  FORWARDING: ['Encaminhamento', 'Forwarding'],
  INVITATION: ['Convite', 'Invitation'],
  PASSWORD_RESET: ['Link de nova senha', 'Reset link'],
  adopt: ['O que esta pessoa criou também para', 'What this person made stops too'],
  adoptHint: [
    'Marque o que deve continuar funcionando, em seu nome. Ela pode ter guardado uma chave ou um link, ou controlar um endereço.',
    'Tick what should go on working, in your name. They may have kept a key or a link, or control an address.',
  ],
  suspended: [
    'Há chaves, webhooks ou encaminhamentos parados: os dados foram restaurados de um backup, ou quem os criou foi removido.',
    'Some keys, webhooks or forwarding are stopped: the data was restored from a backup, or whoever made them was removed.',
  ],
  review: ['Revisar', 'Review'],
  resumeTitle: ['Retomar acessos', 'Resume access'],
  resumeLabel: ['Aguardando retomada', 'Waiting to be resumed'],
  resumeHint: [
    'Marque só o que ainda deve funcionar. Revogue ou exclua o resto em Chaves, ou troque o endereço no agente.',
    "Tick only what should still work. Revoke or delete the rest in Keys, or change the agent's address.",
  ],
  resume: ['Retomar', 'Resume'],
  resumed: ['Acessos retomados.', 'Access resumed.'],
});
