import { defineTexts } from '../i18n/define-texts.js';

export const useTexts = defineTexts({
  signInTitle: ['Entrar no Crivo', 'Sign in to Crivo'],
  signIn: ['Entrar', 'Sign in'],
  password: ['Senha', 'Password'],
  newPassword: ['Nova senha', 'New password'],
  passwordRule: ['Pelo menos 10 caracteres.', 'At least 10 characters.'],
  showPassword: ['Mostrar a senha', 'Show the password'],
  forgot: [
    'Esqueceu a senha? Peça um link de redefinição a um proprietário do workspace.',
    'Forgot your password? Ask an owner of the workspace for a reset link.',
  ],
  whichWorkspace: ['Escolha o workspace', 'Choose a workspace'],
  yourName: ['Seu nome', 'Your name'],
  join: [
    (workspace: string) => `Entrar em ${workspace}`,
    (workspace: string) => `Join ${workspace}`,
  ],
  invitation: ['Convite', 'Invitation'],
  createAccount: ['Criar minha conta', 'Create my account'],
  deadLink: [
    'Este link já foi usado ou expirou. Peça outro a quem o enviou.',
    'This link was used or has expired. Ask its sender for another.',
  ],
  goToSignIn: ['Ir para o login', 'Go to sign-in'],
  resetTitle: ['Escolha uma nova senha', 'Choose a new password'],
  saveAndEnter: ['Salvar e entrar', 'Save and sign in'],
  welcome: ['Boas-vindas ao Crivo', 'Welcome to Crivo'],
  firstOwner: [
    'Crie a conta de proprietário. Depois é com ela que você entra.',
    "Create the owner's account. You will sign in with it from now on.",
  ],
  language: ['Idioma', 'Language'],
});
