import { counted, defineTexts } from '../../i18n/define-texts.js';

export const useTexts = defineTexts({
  workspace: ['Workspace', 'Workspace'],
  about: ['O que vale para todo o seu negócio.', 'What holds for your whole business.'],
  general: ['Geral', 'General'],
  name: ['Nome do negócio', 'Business name'],
  timeZone: ['Fuso horário', 'Time zone'],
  timeZoneHint: [
    'Define os dias e os meses das estatísticas e do consumo.',
    'Sets the days and months of statistics and usage.',
  ],
  retention: ['Retenção de dados', 'Data retention'],
  retentionAbout: [
    'Por quanto tempo o Crivo guarda as conversas e os dados dos contatos.',
    "How long Crivo keeps conversations and contacts' data.",
  ],
  keepsAll: ['Tudo é guardado, sem prazo.', 'Everything is kept, with no limit.'],
  keeps: [
    (days: number) => `O que tem mais de ${counted(days, 'dia')} é apagado.`,
    (days: number) => `What is older than ${counted(days, 'day')} is deleted.`,
  ],
  lastPass: [
    (when: string) => `Última limpeza: ${when}`,
    (when: string) => `Last cleanup: ${when}`,
  ],
  firstPass: ['A primeira limpeza está em andamento.', 'The first cleanup is under way.'],
  change: ['Alterar prazo', 'Change the period'],
  keepAll: ['Guardar tudo', 'Keep everything'],
  deleteOld: ['Apagar o que for antigo', 'Delete what is old'],
  days: ['Prazo, em dias', 'Period, in days'],
  warning: [
    (date: string) =>
      `Ao salvar, as mensagens e os dados de contatos anteriores a ${date} começam a ser apagados, para sempre.`,
    (date: string) =>
      `Once you save, messages and contacts' data from before ${date} start being deleted, for good.`,
  ],
  understood: ['Entendo que isso não pode ser desfeito', 'I understand that this cannot be undone'],
  saveAndDelete: ['Salvar e apagar', 'Save and delete'],
});
