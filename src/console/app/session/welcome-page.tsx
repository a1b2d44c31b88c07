import { ApolloProvider, useQuery } from '@apollo/client/react';
import { Button, Text, TextInput } from '@mantine/core';
import { useInputState } from '@mantine/hooks';
import { useEffect, useEffectEvent, useMemo, type ReactNode } from 'react';
import { connect, errorCodeOf } from '../api/connection.js';
import { useChange } from '../api/use-change.js';
import {
  AcceptInvitationDocument,
  FirstOwnerDocument,
  InviteOwnerDocument,
} from '../generated/graphql.js';
import { useCommonTexts } from '../i18n/common-texts.js';
import { Form, Problems } from '../ui/form.js';
import { Loaded } from '../ui/states.js';
import { DeadLink } from './dead-link.js';
import { Door, NameField, PasswordField } from './door.js';
import { useEnter, useLinkToken } from './link-token.js';
import { useTexts } from './texts.js';

/** The admin key invites the owner, who accepts at once. The browser keeps only the owner's token. */
function FirstOwnerForm(): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const enter = useEnter();
  const invite = useChange(InviteOwnerDocument, { isForm: true });
  const accept = useChange(AcceptInvitationDocument, { isForm: true });
  const [name, setName] = useInputState('');
  const [email, setEmail] = useInputState('');
  const [password, setPassword] = useInputState('');

  async function submit(): Promise<void> {
    const token = (await invite.run({ email }))?.token;
    if (token) enter((await accept.run({ input: { token, name, password } }))?.token);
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
        error={invite.errorAt('email')}
      />
      <PasswordField
        isNew
        value={password}
        onChange={setPassword}
        error={accept.errorAt('password')}
      />
      <Problems of={invite} except={['email']} />
      <Problems of={accept} except={['name', 'password']} />
      <Button type="submit" loading={invite.isBusy || accept.isBusy}>
        {t.createAccount}
      </Button>
    </Form>
  );
}

function EnterAtOnce({ token }: { token: string }): ReactNode {
  const enter = useEffectEvent(useEnter());
  useEffect(() => enter(token), [token]);
  return null;
}

function Welcome({ token }: { token: string }): ReactNode {
  const query = useQuery(FirstOwnerDocument);
  if (errorCodeOf(query.error) === 'UNAUTHENTICATED') return <DeadLink />;
  return (
    <Loaded query={query}>
      {({ members }) =>
        members.nodes.length === 0 ? <FirstOwnerForm /> : <EnterAtOnce token={token} />
      }
    </Loaded>
  );
}

/** Opened with a key or a member's token. It signs in, or sets up the owner of a workspace that has none. */
export function WelcomePage(): ReactNode {
  const t = useTexts();
  const token = useLinkToken();
  const { apollo } = useMemo(() => connect(token), [token]);
  return (
    <Door title={t.welcome}>
      <ApolloProvider client={apollo}>
        <Welcome token={token} />
      </ApolloProvider>
    </Door>
  );
}
