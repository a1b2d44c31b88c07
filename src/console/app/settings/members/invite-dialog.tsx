import { TextInput } from '@mantine/core';
import { useInputState } from '@mantine/hooks';
import { useState, type ReactNode } from 'react';
import { useChange } from '../../api/use-change.js';
import {
  MembersInvitationsDocument,
  MembersInviteDocument,
  type InvitationCreateInput,
} from '../../generated/graphql.js';
import { useCommonTexts } from '../../i18n/common-texts.js';
import { FormDialog } from '../../ui/dialogs.js';
import { SecretDialog } from '../../ui/secret-dialog.js';
import { RoleField } from './role-field.js';
import { useTexts } from './texts.js';

interface InviteDialogProps {
  initial: InvitationCreateInput;
  onClose: () => void;
}

export function InviteDialog({ initial, onClose }: InviteDialogProps): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const invite = useChange(MembersInviteDocument, {
    isForm: true,
    refetch: [MembersInvitationsDocument],
  });
  const [email, setEmail] = useInputState(initial.email);
  const [role, setRole] = useState(initial.role);
  const [token, setToken] = useState<string | null>();

  async function submit(): Promise<void> {
    setToken((await invite.run({ input: { email, role } }))?.token);
  }

  if (token) {
    return (
      <SecretDialog
        title={t.invited}
        description={t.invitedHint(email)}
        label={t.invitationLink}
        secret={`${location.origin}/invitation#token=${token}`}
        onClose={onClose}
      />
    );
  }
  return (
    <FormDialog
      title={t.inviteTitle}
      change={invite}
      fields={['email']}
      submitLabel={t.createInvitation}
      onSubmit={submit}
      onClose={onClose}
    >
      <TextInput
        label={common.email}
        type="email"
        autoComplete="off"
        required
        data-autofocus
        value={email}
        onChange={setEmail}
        error={invite.errorAt('email')}
      />
      <RoleField label={t.role} value={role} onChange={setRole} />
    </FormDialog>
  );
}
