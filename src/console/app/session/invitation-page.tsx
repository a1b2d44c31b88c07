import { useQuery } from '@apollo/client/react';
import { Button, TextInput } from '@mantine/core';
import { useInputState } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { useChange } from '../api/use-change.js';
import { AcceptInvitationDocument, InvitationPreviewDocument } from '../generated/graphql.js';
import { useCommonTexts } from '../i18n/common-texts.js';
import { Form, Problems } from '../ui/form.js';
import { Loaded } from '../ui/states.js';
import { DeadLink } from './dead-link.js';
import { Door, NameField, PasswordField } from './door.js';
import { useEnter, useLinkToken } from './link-token.js';
import { useTexts } from './texts.js';

function InvitationForm({ token, email }: { token: string; email: string }): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const enter = useEnter();
  const accept = useChange(AcceptInvitationDocument, { isForm: true });
  const [name, setName] = useInputState('');
  const [password, setPassword] = useInputState('');

  return (
    <Form
      onSubmit={async () => enter((await accept.run({ input: { token, name, password } }))?.token)}
    >
      <TextInput
        label={common.email}
        autoComplete="username"
        readOnly
        variant="filled"
        value={email}
      />
      <NameField value={name} onChange={setName} error={accept.errorAt('name')} />
      <PasswordField
        isNew
        value={password}
        onChange={setPassword}
        error={accept.errorAt('password')}
      />
      <Problems of={accept} except={['name', 'password']} />
      <Button type="submit" loading={accept.isBusy}>
        {t.createAccount}
      </Button>
    </Form>
  );
}

export default function InvitationPage(): ReactNode {
  const t = useTexts();
  const token = useLinkToken();
  const query = useQuery(InvitationPreviewDocument, { variables: { token } });
  const invitation = query.data?.invitationPreview;
  return (
    <Door title={invitation ? t.join(invitation.workspaceName) : t.invitation}>
      <Loaded query={query}>
        {() =>
          invitation ? <InvitationForm token={token} email={invitation.email} /> : <DeadLink />
        }
      </Loaded>
    </Door>
  );
}
