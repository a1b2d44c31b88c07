import { Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useChange } from '../../../api/use-change.js';
import { WebhooksReplaceSecretDocument } from '../../../generated/graphql.js';
import { FormDialog, SecretDialog } from '../../../ui/dialogs.js';
import { useTexts } from './texts.js';

export function WebhookSecret(props: { secret: string; onClose: () => void }): ReactNode {
  const t = useTexts();
  return (
    <SecretDialog title={t.secretTitle} description={t.secretHint} label={t.secret} {...props} />
  );
}

export function ReplaceSecretDialog({
  id,
  onClose,
}: {
  id: string;
  onClose: () => void;
}): ReactNode {
  const t = useTexts();
  const replace = useChange(WebhooksReplaceSecretDocument, { isForm: true });
  const [secret, setSecret] = useState<string | null>();

  async function submit(): Promise<void> {
    setSecret((await replace.run({ id }))?.secret);
  }

  if (secret) return <WebhookSecret secret={secret} onClose={onClose} />;
  return (
    <FormDialog
      title={t.replaceSecret}
      isDangerous
      change={replace}
      submitLabel={t.replaceSecret}
      onSubmit={submit}
      onClose={onClose}
    >
      <Text>{t.replaceQuestion}</Text>
    </FormDialog>
  );
}
