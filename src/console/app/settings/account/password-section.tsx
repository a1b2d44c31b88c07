import { Button, SimpleGrid } from '@mantine/core';
import { useInputState } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { useChange } from '../../api/use-change.js';
import { AccountChangePasswordDocument } from '../../generated/graphql.js';
import { PasswordField } from '../../session/door.js';
import { Form, Problems } from '../../ui/form.js';
import { Section } from '../../ui/page.js';
import { useTexts } from './texts.js';

export function PasswordSection({ email }: { email: string }): ReactNode {
  const t = useTexts();
  const change = useChange(AccountChangePasswordDocument, {
    isForm: true,
    done: t.passwordChanged,
  });
  const [currentPassword, setCurrentPassword] = useInputState('');
  const [newPassword, setNewPassword] = useInputState('');

  async function submit(): Promise<void> {
    if (!(await change.run({ input: { currentPassword, newPassword } }))) return;
    setCurrentPassword('');
    setNewPassword('');
  }

  return (
    <Section title={t.password} description={t.passwordAbout}>
      <Form onSubmit={submit}>
        {/* Tells a password manager whose password this is. */}
        <input hidden readOnly autoComplete="username" value={email} />
        <SimpleGrid cols={{ base: 1, sm: 2 }}>
          <PasswordField
            label={t.currentPassword}
            value={currentPassword}
            onChange={setCurrentPassword}
            error={change.errorAt('currentPassword')}
          />
          <PasswordField
            isNew
            label={t.newPassword}
            value={newPassword}
            onChange={setNewPassword}
            error={change.errorAt('newPassword')}
          />
        </SimpleGrid>
        <Problems of={change} except={['currentPassword', 'newPassword']} />
        <Button type="submit" variant="default" w="fit-content" loading={change.isBusy}>
          {t.changePassword}
        </Button>
      </Form>
    </Section>
  );
}
