import { defineTexts } from '../../i18n/define-texts.js';

export const useTexts = defineTexts({
  members: ['Membros', 'Members'],
  about: [
    'Quem entra neste workspace, e o que cada um pode fazer.',
    'Who signs in to this workspace, and what each may do.',
  ],
  none: ['Nenhum membro ainda', 'No members yet'],
  noneHint: [
    'Convide a equipe para atender as conversas que o agente passar.',
    'Invite your team to take the conversations that the agent hands over.',
  ],
  you: ['Você', 'You'],
  account: ['Minha conta', 'My account'],
  role: ['Papel', 'Role'],
  invite: ['Convidar', 'Invite'],
  inviteTitle: ['Convidar um membro', 'Invite a member'],
  createInvitation: ['Criar convite', 'Create the invitation'],
  invitationLink: ['Link do convite', 'Invitation link'],
  invited: ['Convite criado', 'Invitation created'],
  invitedHint: [
    (email: string) =>
      `Envie este link para ${email}: o Crivo não manda e-mails. Ele só aparece agora, e vale uma vez, por 7 dias.`,
    (email: string) =>
      `Send this link to ${email}: Crivo sends no e-mail. It is shown only now, and works once, within 7 days.`,
  ],
  pending: ['Convites pendentes', 'Pending invitations'],
  expires: [(date: string) => `vale até ${date}`, (date: string) => `good until ${date}`],
  expired: ['Expirado', 'Expired'],
  inviteAgain: ['Gerar outro link', 'Make another link'],
  revoke: ['Revogar convite', 'Revoke the invitation'],
  revokeQuestion: [
    (email: string) => `O link enviado para ${email} deixa de funcionar.`,
    (email: string) => `The link sent to ${email} stops working.`,
  ],
  revoked: ['Convite revogado.', 'Invitation revoked.'],
  changeRole: ['Mudar papel', 'Change role'],
  roleOf: [(name: string) => `Papel de ${name}`, (name: string) => `Role of ${name}`],
  roleChanged: ['Papel alterado.', 'Role changed.'],
  reset: ['Gerar link de nova senha', 'Make a password reset link'],
  resetTitle: ['Redefinir a senha', 'Reset the password'],
  resetLink: ['Link de nova senha', 'Reset link'],
  resetHint: [
    (name: string) =>
      `Envie este link para ${name}. Ele só aparece agora, e vale uma vez, por 24 horas. Até ser usado, a senha atual continua valendo.`,
    (name: string) =>
      `Send this link to ${name}. It is shown only now, and works once, within 24 hours. Until it is used, the current password still works.`,
  ],
  removeTitle: ['Remover membro', 'Remove the member'],
  removeQuestion: [
    (name: string) => `${name} perde o acesso agora. As mensagens que escreveu ficam.`,
    (name: string) => `${name} loses access now. The messages that they wrote stay.`,
  ],
  removeStays: [
    'Gatilhos, integrações e canais continuam funcionando: confira na auditoria os endereços e credenciais que esta pessoa definiu, e troque o segredo dos canais que ela possa conhecer.',
    'Triggers, integrations and channels go on working: check the audit trail for addresses and credentials that this person set, and replace any channel secret that they may know.',
  ],
  removed: ['Membro removido.', 'Member removed.'],
});
