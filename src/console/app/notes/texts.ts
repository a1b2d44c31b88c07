import { defineTexts } from '../i18n/define-texts.js';

export const useTexts = defineTexts({
  modes: ['Para quem escrever', 'Whom to write to'],
  reply: ['Resposta', 'Reply'],
  note: ['Nota interna', 'Private note'],
  write: ['Escreva uma nota para a equipe', 'Write a note for the team'],
  save: ['Salvar nota', 'Save the note'],
  hint: [
    'Só a equipe vê. O contato e o agente não leem, e a conversa fica com quem está.',
    'Only the team sees it. The contact and the agent do not, and nobody takes over.',
  ],
  delete: ['Apagar nota', 'Delete the note'],
  deleteWarning: [
    'O texto some para toda a equipe, e não dá para desfazer.',
    'Its text goes for the whole team, and this cannot be undone.',
  ],
  deleted: [
    (name: string) => `Nota de ${name} apagada`,
    (name: string) => `${name}'s note was deleted`,
  ],
});
