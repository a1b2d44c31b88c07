import { Badge, Menu, Stack, Title } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { Link2, Mail, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useList } from '../../api/use-list.js';
import {
  MembersInvitationsDocument,
  MembersRevokeInvitationDocument,
  type MembersInvitationFragment,
} from '../../generated/graphql.js';
import { useFormats } from '../../i18n/formats.js';
import { ConfirmDialog } from '../../ui/confirm-dialog.js';
import { dotted, RowIcon } from '../../ui/row-parts.js';
import { Row, RowMenu, Rows } from '../../ui/rows.js';
import { Loaded, LoadMore } from '../../ui/states.js';
import { useRoleNames } from '../access-texts.js';
import { useTexts } from './texts.js';

interface InvitationsProps {
  onInviteAgain: (invitation: MembersInvitationFragment) => void;
}

function InvitationRow({
  invitation,
  onInviteAgain,
}: InvitationsProps & { invitation: MembersInvitationFragment }): ReactNode {
  const t = useTexts();
  const formats = useFormats();
  const roleNames = useRoleNames();
  const [isRevoking, dialog] = useDisclosure();
  const { id, email, role, expiresAt } = invitation;
  const isExpired = new Date(expiresAt) < new Date();

  return (
    <>
      <Row
        lead={<RowIcon icon={Mail} />}
        title={email}
        badges={isExpired && <Badge color="orange">{t.expired}</Badge>}
        description={dotted(roleNames[role], !isExpired && t.expires(formats.date(expiresAt)))}
        aside={
          <RowMenu about={email}>
            <Menu.Item leftSection={<Link2 />} onClick={() => onInviteAgain(invitation)}>
              {t.inviteAgain}
            </Menu.Item>
            <Menu.Item color="red" leftSection={<X />} onClick={dialog.open}>
              {t.revoke}
            </Menu.Item>
          </RowMenu>
        }
      />
      {isRevoking && (
        <ConfirmDialog
          title={t.revoke}
          submitLabel={t.revoke}
          mutation={MembersRevokeInvitationDocument}
          variables={{ id }}
          refetch={[MembersInvitationsDocument]}
          done={t.revoked}
          onClose={dialog.close}
        >
          {t.revokeQuestion(email)}
        </ConfirmDialog>
      )}
    </>
  );
}

export function Invitations(props: InvitationsProps): ReactNode {
  const t = useTexts();
  const list = useList(MembersInvitationsDocument, {});
  return (
    <Loaded query={list}>
      {(invitations) =>
        invitations.length > 0 && (
          <Stack gap="sm">
            <Title order={2}>{t.pending}</Title>
            <Rows label={t.pending}>
              {invitations.map((invitation) => (
                <InvitationRow key={invitation.id} invitation={invitation} {...props} />
              ))}
            </Rows>
            <LoadMore list={list} />
          </Stack>
        )
      }
    </Loaded>
  );
}
