import { Button, Text, TextInput } from '@mantine/core';
import { useInputState } from '@mantine/hooks';
import { useState, type ReactNode } from 'react';
import { useLocation } from 'react-router';
import { useChange } from '../api/use-change.js';
import { SignInDocument } from '../generated/graphql.js';
import { useCommonTexts } from '../i18n/common-texts.js';
import { Form, Problems } from '../ui/form.js';
import { Door, PasswordField } from './door.js';
import { useEnter } from './link-token.js';
import { useTexts } from './texts.js';

export default function SignInPage(): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const enter = useEnter((useLocation().state as { from?: string } | null)?.from);
  const signIn = useChange(SignInDocument, { isForm: true });
  const [email, setEmail] = useInputState('');
  const [password, setPassword] = useInputState('');
  const [workspaces, setWorkspaces] = useState<{ id: string; name: string }[]>([]);

  async function submit(workspaceId?: string): Promise<void> {
    const payload = await signIn.run({ input: { email, password, workspaceId } });
    const choices = payload?.workspaces ?? [];
    if (choices.length > 1 && !workspaceId) setWorkspaces(choices);
    else enter(payload?.token);
  }

  if (workspaces.length > 0) {
    return (
      <Door title={t.whichWorkspace}>
        {workspaces.map(({ id, name }) => (
          <Button key={id} variant="default" onClick={() => void submit(id)}>
            {name}
          </Button>
        ))}
        <Problems of={signIn} />
      </Door>
    );
  }
  return (
    <Door title={t.signInTitle}>
      <Form onSubmit={() => submit()}>
        <TextInput
          label={common.email}
          type="email"
          autoComplete="username"
          required
          withAsterisk={false}
          autoFocus
          value={email}
          onChange={setEmail}
        />
        <PasswordField value={password} onChange={setPassword} />
        <Problems of={signIn} />
        <Button type="submit" loading={signIn.isBusy}>
          {t.signIn}
        </Button>
      </Form>
      <Text size="xs" c="dimmed" ta="center">
        {t.forgot}
      </Text>
    </Door>
  );
}
