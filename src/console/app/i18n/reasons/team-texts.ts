export const TEAM_TEXTS = {
  NOTE_NOT_FOUND: 'Esta nota não existe mais.',
  SAVED_REPLY_NOT_FOUND: 'Esta resposta pronta não existe mais.',
  TOO_MANY_SAVED_REPLIES: 'Um workspace tem no máximo %{max} respostas prontas.',
  SHORTCUT_INVALID: 'Use só letras, números, hífen e sublinhado, sem espaços.',
  SHORTCUT_TAKEN: 'Outra resposta pronta já usa o atalho /%{shortcut}.',
  SAVED_REPLY_PLACEHOLDER_UNKNOWN: 'O campo {{%{name}}} não existe. Use %{known:or}.',
  SAVED_REPLY_PLACEHOLDER_BROKEN: 'As chaves servem só para os campos, escritos como {{nome}}.',
};
