import type { ReactNode } from 'react';
import { WebhooksReplaceSecretDocument } from '../../../generated/graphql.js';
import { ConfirmDialog } from '../../../ui/confirm-dialog.js';
import { SecretDialog } from '../../../ui/secret-dialog.js';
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
  return (
    <ConfirmDialog
      title={t.replaceSecret}
      submitLabel={t.replaceSecret}
      mutation={WebhooksReplaceSecretDocument}
      variables={{ id }}
      next={({ secret }) => secret && <WebhookSecret secret={secret} onClose={onClose} />}
      onClose={onClose}
    >
      {t.replaceQuestion}
    </ConfirmDialog>
  );
}
