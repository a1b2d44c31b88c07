import { Button } from '@mantine/core';
import { UserPlus, Users } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useList } from '../../api/use-list.js';
import { MembersListDocument, type InvitationCreateInput } from '../../generated/graphql.js';
import { Page } from '../../ui/page.js';
import { Rows } from '../../ui/rows.js';
import { Empty, Loaded, LoadMore } from '../../ui/states.js';
import { Invitations } from './invitations.js';
import { InviteDialog } from './invite-dialog.js';
import { MemberRow } from './member-row.js';
import { useTexts } from './texts.js';

export default function MembersPage(): ReactNode {
  const t = useTexts();
  const list = useList(MembersListDocument, {});
  const [inviting, setInviting] = useState<InvitationCreateInput>();
  const invite = (
    <Button
      leftSection={<UserPlus />}
      onClick={() => setInviting({ email: '', role: 'ATTENDANT' })}
    >
      {t.invite}
    </Button>
  );

  return (
    <Page title={t.members} description={t.about} actions={invite}>
      <Loaded query={list}>
        {(members) =>
          members.length === 0 ? (
            <Empty icon={Users} title={t.none} description={t.noneHint} />
          ) : (
            <Rows label={t.members}>
              {members.map((member) => (
                <MemberRow key={member.id} member={member} />
              ))}
            </Rows>
          )
        }
      </Loaded>
      <LoadMore list={list} />
      <Invitations onInviteAgain={setInviting} />
      {inviting && <InviteDialog initial={inviting} onClose={() => setInviting(undefined)} />}
    </Page>
  );
}
