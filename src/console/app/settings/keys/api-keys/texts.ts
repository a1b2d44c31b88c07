import { counted, defineTexts } from '../../../i18n/define-texts.js';

export const useTexts = defineTexts({
  keys: ['Chaves de API', 'API keys'],
  about: [
    'Dê a cada sistema a sua própria chave, só com as permissões de que ele precisa.',
    'Give each system a key of its own, with only the permissions that it needs.',
  ],
  suspended: ['Aguardando retomada', 'Waiting to be resumed'],
  newKey: ['Nova chave', 'New key'],
  nameHint: [
    'A equipe vê este nome no que a chave escrever.',
    'The team sees this name on what the key writes.',
  ],
  permissions: ['Permissões', 'Permissions'],
  allPermissions: ['Todas as permissões', 'All permissions'],
  partnerKey: ['Chave de parceiro', 'Partner key'],
  partnerHint: [
    'Só executa as operações que você registrar para ela.',
    'Runs only the operations that you register for it.',
  ],
  partner: ['Parceiro', 'Partner'],
  oneAgent: ['Um agente', 'One agent'],
  onlyAgent: [(name: string) => `Agente: ${name}`, (name: string) => `Agent: ${name}`],
  created: ['Chave criada', 'Key created'],
  createdHint: [
    'Copie a chave e guarde-a em um lugar seguro. Ela só aparece agora.',
    'Copy the key and keep it somewhere safe. It is shown only now.',
  ],
  secret: ['Chave', 'Key'],
  createdOn: [(date: string) => `criada em ${date}`, (date: string) => `created ${date}`],
  revokedOn: [(date: string) => `Revogada em ${date}`, (date: string) => `Revoked ${date}`],
  inUse: ['Em uso aqui', 'In use here'],
  revoke: ['Revogar', 'Revoke'],
  revokeTitle: ['Revogar chave', 'Revoke the key'],
  revokeQuestion: [
    (name: string) =>
      `O que usa a chave “${name}” para de funcionar agora. Isso não pode ser desfeito.`,
    (name: string) => `Whatever uses the key “${name}” stops working now. This cannot be undone.`,
  ],
  revokeOwn: [
    'Você entrou com esta chave. Ao revogá-la, você sai e não entra mais com ela.',
    'You signed in with this key. Revoking it signs you out for good.',
  ],
  revoked: ['Chave revogada.', 'Key revoked.'],
  operations: ['Operações permitidas', 'Allowed operations'],
  noOperations: ['Nenhuma operação registrada', 'No operations registered'],
  noOperationsHint: [
    'Esta chave ainda não pode fazer nada. Envie o manifesto que o parceiro gerou.',
    'This key can do nothing yet. Upload the manifest that the partner made.',
  ],
  manifestHint: [
    'O manifesto do Apollo, ou o persisted-documents.json do graphql-codegen.',
    "Apollo's manifest, or graphql-codegen's persisted-documents.json.",
  ],
  register: ['Registrar operações', 'Register the operations'],
  registered: [
    (count: number) => `${counted(count, 'operação registrada', 'operações registradas')}.`,
    (count: number) => `${counted(count, 'operation')} registered.`,
  ],
  unnamed: ['Sem nome', 'Unnamed'],
  revokeOperation: [(name: string) => `Revogar ${name}`, (name: string) => `Revoke ${name}`],
  revokeOperationHint: [
    'Vale na hora. Para desfazer, envie o manifesto de novo.',
    'It holds at once. To undo it, upload the manifest again.',
  ],
  operationRevoked: ['Operação revogada.', 'Operation revoked.'],
});
