import { Button, SimpleGrid, Text, TextInput } from '@mantine/core';
import { useDisclosure, useInputState } from '@mantine/hooks';
import { KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { useChange } from '../../api/use-change.js';
import { useLeaving } from '../../chatcenter/outbox/use-leaving.js';
import { AccountRenameDocument, SignOutDocument } from '../../generated/graphql.js';
import { useCommonTexts } from '../../i18n/common-texts.js';
import { useSession } from '../../session/session.js';
import { useViewer, type Viewer } from '../../session/viewer.js';
import { FormDialog } from '../../ui/dialogs.js';
import { Form, Problems } from '../../ui/form.js';
import { Page, Section } from '../../ui/page.js';
import { dotted } from '../../ui/row-parts.js';
import { Empty } from '../../ui/states.js';
import { useUnsaved } from '../../ui/use-unsaved.js';
import { useRoleNames } from '../access-texts.js';
import { PasswordSection } from './password-section.js';
import { useTexts } from './texts.js';

function Profile({ member }: { member: NonNullable<Viewer['member']> }): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const rename = useChange(AccountRenameDocument, { isForm: true, done: common.saved });
  const [name, setName] = useInputState(member.name);
  useUnsaved(name.trim() !== member.name);
  return (
    <Section title={t.profile}>
      <Form onSubmit={() => rename.run({ name: name.trim() })}>
        <SimpleGrid cols={{ base: 1, sm: 2 }}>
          <TextInput
            label={common.name}
            description={t.nameHint}
            autoComplete="name"
            required
            withAsterisk={false}
            value={name}
            onChange={setName}
            error={rename.errorAt('name')}
          />
          <TextInput
            label={common.email}
            description={t.emailHint}
            readOnly
            variant="filled"
            value={member.email}
          />
        </SimpleGrid>
        <Problems of={rename} except={['name']} />
        <Button
          type="submit"
          w="fit-content"
          disabled={name.trim() === member.name}
          loading={rename.isBusy}
        >
          {common.save}
        </Button>
      </Form>
    </Section>
  );
}

function Devices(): ReactNode {
  const t = useTexts();
  const { setToken } = useSession();
  const signOut = useChange(SignOutDocument, { isForm: true });
  const [isAsking, dialog] = useDisclosure();
  const { warning, discardRest } = useLeaving();

  async function submit(): Promise<void> {
    if (!(await signOut.run({ everywhere: true }))) return;
    discardRest();
    setToken(null);
  }

  return (
    <Section title={t.devices} description={t.devicesAbout}>
      <Button variant="default" w="fit-content" onClick={dialog.open}>
        {t.signOutEverywhere}
      </Button>
      {isAsking && (
        <FormDialog
          title={t.signOutEverywhere}
          change={signOut}
          submitLabel={t.signOut}
          onSubmit={submit}
          onClose={dialog.close}
        >
          <Text>{t.signOutQuestion}</Text>
          {warning && <Text>{warning}</Text>}
        </FormDialog>
      )}
    </Section>
  );
}

export default function AccountPage(): ReactNode {
  const t = useTexts();
  const roleNames = useRoleNames();
  const { member, workspace } = useViewer();
  if (!member) {
    return (
      <Page title={t.account}>
        <Empty icon={KeyRound} title={t.isKey} description={t.isKeyHint} />
      </Page>
    );
  }
  return (
    <Page title={t.account} description={dotted(roleNames[member.role], workspace.name)}>
      <Profile member={member} />
      <PasswordSection email={member.email} />
      <Devices />
    </Page>
  );
}
