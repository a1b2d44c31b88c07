import { Badge, Menu, Text } from '@mantine/core';
import { KeyRound, UserCog, UserRound, UserX } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { useChange } from '../../api/use-change.js';
import {
  MembersChangeRoleDocument,
  MembersInvitationsDocument,
  MembersListDocument,
  MembersRemoveDocument,
  MembersResetLinkDocument,
  type MembersRowFragment,
} from '../../generated/graphql.js';
import { useCommonTexts } from '../../i18n/common-texts.js';
import { useViewer } from '../../session/viewer.js';
import { FormDialog } from '../../ui/dialogs.js';
import { SecretDialog } from '../../ui/secret-dialog.js';
import { Initials } from '../../ui/initials.js';
import { dotted } from '../../ui/row-parts.js';
import { Row, RowMenu } from '../../ui/rows.js';
import { useRoleNames } from '../access-texts.js';
import { useAdoption } from '../grants/adoption.js';
import { RoleField } from './role-field.js';
import { useTexts } from './texts.js';

interface MemberDialogProps {
  member: MembersRowFragment;
  onClose: () => void;
}

function RoleDialog({ member, onClose }: MemberDialogProps): ReactNode {
  const t = useTexts();
  // The invitations that a member made end with their role.
  const change = useChange(MembersChangeRoleDocument, {
    isForm: true,
    done: t.roleChanged,
    refetch: [MembersInvitationsDocument],
  });
  const [role, setRole] = useState(member.role);
  const { adopt, field } = useAdoption(member.id, role);

  async function submit(): Promise<void> {
    if (await change.run({ id: member.id, role, adopt })) onClose();
  }

  return (
    <FormDialog title={t.changeRole} change={change} onSubmit={submit} onClose={onClose}>
      <RoleField label={t.roleOf(member.name)} value={role} onChange={setRole} />
      {field}
    </FormDialog>
  );
}

function RemoveDialog({ member: { id, name }, onClose }: MemberDialogProps): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const change = useChange(MembersRemoveDocument, {
    isForm: true,
    done: t.removed,
    refetch: [MembersListDocument, MembersInvitationsDocument],
  });
  const { adopt, field } = useAdoption(id, null);

  async function submit(): Promise<void> {
    if (await change.run({ id, adopt })) onClose();
  }

  return (
    <FormDialog
      isDangerous
      title={t.removeTitle}
      submitLabel={common.remove}
      change={change}
      onSubmit={submit}
      onClose={onClose}
    >
      <Text>{t.removeQuestion(name)}</Text>
      <Text>{t.removeStays}</Text>
      {field}
    </FormDialog>
  );
}

export function MemberRow({ member }: { member: MembersRowFragment }): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const roleNames = useRoleNames();
  const isViewer = useViewer().id === member.id;
  const reset = useChange(MembersResetLinkDocument);
  const [resetToken, setResetToken] = useState<string | null>();
  const [dialog, setDialog] = useState<'role' | 'remove'>();
  const close = (): void => setDialog(undefined);
  const { id, name, email, role } = member;

  async function makeResetLink(): Promise<void> {
    setResetToken((await reset.run({ id }))?.token);
  }

  // Nobody locks themselves out by mistake: that takes another owner.
  const items = isViewer ? (
    <Menu.Item component={Link} to="/account" leftSection={<UserRound />}>
      {t.account}
    </Menu.Item>
  ) : (
    <>
      <Menu.Item leftSection={<UserCog />} onClick={() => setDialog('role')}>
        {t.changeRole}
      </Menu.Item>
      <Menu.Item leftSection={<KeyRound />} onClick={() => void makeResetLink()}>
        {t.reset}
      </Menu.Item>
      <Menu.Item color="red" leftSection={<UserX />} onClick={() => setDialog('remove')}>
        {common.remove}
      </Menu.Item>
    </>
  );

  return (
    <>
      <Row
        lead={<Initials name={name} />}
        title={name}
        badges={isViewer && <Badge>{t.you}</Badge>}
        description={dotted(roleNames[role], email)}
        aside={<RowMenu about={name}>{items}</RowMenu>}
      />
      {dialog === 'role' && <RoleDialog member={member} onClose={close} />}
      {dialog === 'remove' && <RemoveDialog member={member} onClose={close} />}
      {resetToken && (
        <SecretDialog
          title={t.resetTitle}
          description={t.resetHint(name)}
          label={t.resetLink}
          secret={`${location.origin}/reset#token=${resetToken}`}
          onClose={() => setResetToken(null)}
        />
      )}
    </>
  );
}
