import { Button } from '@mantine/core';
import { useInputState } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { useChange } from '../api/use-change.js';
import { ResetPasswordDocument } from '../generated/graphql.js';
import { Form, Problems } from '../ui/form.js';
import { DeadLink } from './dead-link.js';
import { Door, PasswordField } from './door.js';
import { useEnter, useLinkToken } from './link-token.js';
import { useTexts } from './texts.js';

export default function ResetPage(): ReactNode {
  const t = useTexts();
  const token = useLinkToken();
  const enter = useEnter();
  const reset = useChange(ResetPasswordDocument, { isForm: true });
  const [newPassword, setNewPassword] = useInputState('');

  return (
    <Door title={t.resetTitle}>
      {token === '' || reset.errorAt('token') ? (
        <DeadLink />
      ) : (
        <Form
          onSubmit={async () => enter((await reset.run({ input: { token, newPassword } }))?.token)}
        >
          <PasswordField
            isNew
            label={t.newPassword}
            autoFocus
            value={newPassword}
            onChange={setNewPassword}
            error={reset.errorAt('newPassword')}
          />
          <Problems of={reset} except={['newPassword']} />
          <Button type="submit" loading={reset.isBusy}>
            {t.saveAndEnter}
          </Button>
        </Form>
      )}
    </Door>
  );
}
