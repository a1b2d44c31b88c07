import { defineTexts } from '../i18n/define-texts.js';

export type Names = Record<string, [string, string]>;

export const useTexts = defineTexts({
  advanced: ['Opções avançadas', 'Advanced options'],
  value: ['Valor', 'Value'],
  reveal: ['Mostrar ou ocultar', 'Show or hide'],
  repeatedName: ['Este nome já está na lista.', 'This name is already in the list.'],
  notJson: [
    (line?: number) =>
      `JSON inválido${line ? `, na linha ${line}` : ''}. Confira as aspas, as vírgulas e as chaves.`,
    (line?: number) =>
      `Not valid JSON${line ? `, on line ${line}` : ''}. Check its quotes, commas and braces.`,
  ],
});

export const useValueNames = defineTexts<Names>({
  true: ['Sim', 'Yes'],
  false: ['Não', 'No'],
  MON: ['Seg', 'Mon'],
  TUE: ['Ter', 'Tue'],
  WED: ['Qua', 'Wed'],
  THU: ['Qui', 'Thu'],
  FRI: ['Sex', 'Fri'],
  SAT: ['Sáb', 'Sat'],
  SUN: ['Dom', 'Sun'],
  WAITING_TEAM: ['Passar para a equipe', 'Hand to the team'],
  RESOLVED: ['Resolver a conversa', 'Resolve the conversation'],
  IMAGE: ['Imagem', 'Image'],
  AUDIO: ['Áudio', 'Audio'],
  VIDEO: ['Vídeo', 'Video'],
  DOCUMENT: ['Documento', 'Document'],
  M: ['Masculino', 'Male'],
  F: ['Feminino', 'Female'],
});

/** The forms of a union, by their first field. */
export const useVariantNames = defineTexts<Names>({
  client_email: ['Conta de serviço', 'Service account'],
  client_id: ['OAuth', 'OAuth'],
});
