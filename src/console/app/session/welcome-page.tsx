import { useQuery } from '@apollo/client/react';
import { Button, Text, TextInput } from '@mantine/core';
import { useInputState } from '@mantine/hooks';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { useLocation } from 'react-router';
import { useChange } from '../api/use-change.js';
import { AcceptInvitationDocument, InvitationPreviewDocument } from '../generated/graphql.js';
import { useCommonTexts } from '../i18n/common-texts.js';
import { Form, Problems } from '../ui/form.js';
import { Loaded } from '../ui/states.js';
import { DeadLink } from './dead-link.js';
import { Door, NameField, PasswordField } from './door.js';
import { useEnter, useLinkToken } from './link-token.js';
import { useTexts } from './texts.js';

function FirstOwnerForm({ token }: { token: string }): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const enter = useEnter();
  const accept = useChange(AcceptInvitationDocument, { isForm: true });
  const [name, setName] = useInputState('');
  const [email, setEmail] = useInputState('');
  const [password, setPassword] = useInputState('');

  async function submit(): Promise<void> {
    enter((await accept.run({ input: { token, name, email, password } }))?.token);
  }

  return (
    <Form onSubmit={submit}>
      <Text c="dimmed">{t.firstOwner}</Text>
      <NameField value={name} onChange={setName} error={accept.errorAt('name')} />
      <TextInput
        label={common.email}
        type="email"
        autoComplete="username"
        required
        withAsterisk={false}
        value={email}
        onChange={setEmail}
        error={accept.errorAt('email')}
      />
      <PasswordField
        isNew
        value={password}
        onChange={setPassword}
        error={accept.errorAt('password')}
      />
      <Problems of={accept} except={['name', 'email', 'password']} />
      <Button type="submit" loading={accept.isBusy}>
        {t.createAccount}
      </Button>
    </Form>
  );
}

function EnterAtOnce({ token }: { token: string }): ReactNode {
  const enter = useEffectEvent(useEnter());
  // Taking the token out of the address navigates too, and would come back to this page.
  const isAddressClean = useLocation().hash === '';
  useEffect(() => {
    if (isAddressClean) enter(token);
  }, [token, isAddressClean]);
  return null;
}

function Setup({ token }: { token: string }): ReactNode {
  const query = useQuery(InvitationPreviewDocument, { variables: { token } });
  return (
    <Loaded query={query}>
      {({ invitationPreview }) =>
        invitationPreview ? <FirstOwnerForm token={token} /> : <DeadLink />
      }
    </Loaded>
  );
}

/** Sets up a workspace's owner. The demo's link holds a member's sign-in instead. No key opens it. */
export default function WelcomePage(): ReactNode {
  const t = useTexts();
  const token = useLinkToken();
  return (
    <Door title={t.welcome}>
      {token.startsWith('crivo_member_') ? <EnterAtOnce token={token} /> : <Setup token={token} />}
    </Door>
  );
}
