import { counted, defineTexts } from '../i18n/define-texts.js';

export const usePageNames = defineTexts({
  home: ['Início', 'Home'],
  chatcenter: ['Chatcenter', 'Chatcenter'],
  reminders: ['Lembretes', 'Reminders'],
  outreach: ['Envios', 'Outreach'],
  reports: ['Relatórios', 'Reports'],
  agents: ['Agentes', 'Agents'],
  learnings: ['Aprendizados', 'Learnings'],
  lessons: ['Sem resposta', 'Unanswered'],
  reviews: ['Respostas revisadas', 'Reviewed replies'],
  usage: ['Uso e consumo', 'Usage'],
  settings: ['Configurações', 'Settings'],
  workspace: ['Workspace', 'Workspace'],
  integrations: ['Integrações', 'Integrations'],
  channels: ['Canais', 'Channels'],
  knowledge: ['Conhecimento', 'Knowledge'],
  orders: ['Pedidos', 'Orders'],
  catalog: ['Catálogo', 'Catalog'],
  contacts: ['Contatos', 'Contacts'],
  members: ['Membros', 'Members'],
  keys: ['Chaves', 'Keys'],
  audit: ['Auditoria', 'Audit trail'],
});

export const useTexts = defineTexts({
  navigation: ['Navegação', 'Navigation'],
  openMenu: ['Abrir o menu', 'Open the menu'],
  skip: ['Pular para o conteúdo', 'Skip to the content'],
  account: ['Minha conta', 'My account'],
  language: ['Idioma', 'Language'],
  appearance: ['Aparência', 'Appearance'],
  auto: ['Automática', 'Automatic'],
  light: ['Clara', 'Light'],
  dark: ['Escura', 'Dark'],
  askSignOut: ['Sair agora?', 'Sign out now?'],
  allSent: ['Não há mais respostas por enviar.', 'No replies are left to send.'],
  signOut: ['Sair', 'Sign out'],
  unread: [
    (count: number) => counted(count, 'conversa não lida', 'conversas não lidas'),
    (count: number) => counted(count, 'unread conversation'),
  ],
  offline: [
    'Sem conexão. Reconectando: nada será perdido.',
    'Connection lost. Reconnecting: nothing will be missed.',
  ],
  notFound: ['Página não encontrada', 'Page not found'],
  notFoundHint: [
    'Confira o endereço, ou volte ao início.',
    'Check the address, or go back to the start.',
  ],
  forbidden: [
    (page: string) => `Você não tem acesso a ${page}`,
    (page: string) => `You have no access to ${page}`,
  ],
  forManagers: [
    'Só gerentes e proprietários veem esta página. Um proprietário pode mudar o seu papel.',
    'Only managers and owners see this page. An owner can change your role.',
  ],
  forOwners: [
    'Só proprietários veem esta página. Um deles pode mudar o seu papel.',
    'Only owners see this page. One of them can change your role.',
  ],
  forKeysWith: [
    (permission: string) => `Esta página pede uma chave com a permissão “${permission}”.`,
    (permission: string) => `This page needs a key with the permission “${permission}”.`,
  ],
  home: ['Ir para o início', 'Go to the start'],
  crashed: ['Esta página não abriu', 'This page did not open'],
  crashedHint: [
    'A conexão pode ter caído, ou o Crivo foi atualizado.',
    'The connection may have dropped, or Crivo was updated.',
  ],
  reload: ['Recarregar', 'Reload'],
});
