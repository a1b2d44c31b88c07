import { defineTexts } from '../../i18n/define-texts.js';

export const useTexts = defineTexts({
  account: ['Minha conta', 'My account'],
  isKey: ['Você entrou com uma chave', 'You signed in with a key'],
  isKeyHint: [
    'Uma chave não tem conta nem senha. Para ter as suas, convide o seu e-mail em Membros.',
    'A key has no account or password. To have your own, invite your e-mail under Members.',
  ],
  profile: ['Perfil', 'Profile'],
  nameHint: [
    'A equipe vê este nome. Os contatos, não.',
    'The team sees this name. Contacts do not.',
  ],
  emailHint: [
    'É com ele que você entra. Não pode ser alterado.',
    'You sign in with it. It cannot be changed.',
  ],
  password: ['Senha', 'Password'],
  passwordAbout: [
    'Ao trocar a senha, você sai dos outros aparelhos.',
    'Changing it signs you out of your other devices.',
  ],
  currentPassword: ['Senha atual', 'Current password'],
  newPassword: ['Nova senha', 'New password'],
  changePassword: ['Trocar a senha', 'Change the password'],
  passwordChanged: ['Senha trocada.', 'Password changed.'],
  devices: ['Aparelhos', 'Devices'],
  devicesAbout: [
    'Esqueceu a conta aberta em outro computador, ou perdeu o celular?',
    'Left your account open on another computer, or lost your phone?',
  ],
  signOutEverywhere: ['Sair de todos os aparelhos', 'Sign out everywhere'],
  signOutQuestion: [
    'Você sai deste e de todos os outros aparelhos. Para voltar, entre com a sua senha.',
    'You will be signed out here and on every other device. Your password lets you back in.',
  ],
  signOut: ['Sair de todos', 'Sign out of all'],
});
