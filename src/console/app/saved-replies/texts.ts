import { defineTexts } from '../i18n/define-texts.js';

export const useTexts = defineTexts({
  title: ['Respostas prontas', 'Saved replies'],
  manage: ['Gerenciar respostas prontas', 'Manage saved replies'],
  keys: ['↑ ↓ escolhe · Enter insere · Esc fecha', '↑ ↓ picks · Enter inserts · Esc closes'],
  none: ['Nenhuma resposta pronta ainda', 'No saved replies yet'],
  noMatch: ['Nenhuma resposta pronta encontrada', 'No saved reply matches'],
  failed: [
    'Não foi possível carregar as respostas prontas',
    'The saved replies could not be loaded',
  ],
  found: [
    (count: number) => (count === 1 ? '1 resposta pronta' : `${count} respostas prontas`),
    (count: number) => (count === 1 ? '1 saved reply' : `${count} saved replies`),
  ],
  about: [
    'Textos que toda a equipe insere digitando “/” na caixa de resposta.',
    'Texts that the whole team inserts by typing “/” in the reply box.',
  ],
  add: ['Nova resposta', 'New reply'],
  edit: ['Editar resposta', 'Edit the reply'],
  delete: ['Excluir resposta', 'Delete the reply'],
  deleteWarning: [
    (shortcut: string) => `/${shortcut} deixa de existir para toda a equipe.`,
    (shortcut: string) => `/${shortcut} goes for the whole team.`,
  ],
  shortcut: ['Atalho', 'Shortcut'],
  shortcutHint: ['Uma palavra, como horario ou troca.', 'One word, such as hours or returns.'],
  text: ['Texto', 'Text'],
  insert: ['Inserir no texto', 'Insert into the text'],
  placeholdersHint: [
    'Cada campo é preenchido ao usar a resposta. Se o contato não tem nome, a frase sai sem ele.',
    'Each is filled in when the reply is used. If the contact has no name, the sentence goes without.',
  ],
});

export const usePlaceholderNames = defineTexts({
  nome: ['Primeiro nome do contato', "Contact's first name"],
  nome_completo: ['Nome completo', 'Full name'],
  atendente: ['Atendente', 'Attendant'],
  empresa: ['Empresa', 'Business'],
});
