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
    'Os dados foram restaurados de um backup. Há chaves, webhooks ou encaminhamentos parados.',
    'The data was restored from a backup. Some keys, webhooks or forwarding are stopped.',
  ],
  review: ['Revisar', 'Review'],
  resumeTitle: ['Retomar acessos', 'Resume access'],
  resumeLabel: ['Parados desde a restauração', 'Stopped since the restore'],
  resumeHint: [
    'Marque só o que ainda deve funcionar. Revogue ou exclua o resto em Chaves, ou troque o endereço no agente.',
    "Tick only what should still work. Revoke or delete the rest in Keys, or change the agent's address.",
  ],
  resume: ['Retomar', 'Resume'],
  resumed: ['Acessos retomados.', 'Access resumed.'],
});
