import { Anchor, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { useChange } from '../api/use-change.js';
import { ResendMessageDocument, type ShownMessageFragment } from '../generated/graphql.js';
import { ConfirmDialog } from '../ui/confirm-dialog.js';
import { useTexts } from './texts.js';

/** Says why a message did not go, and sends it again. It asks first if the message may have arrived. */
export function Undelivered({ id, delivery, deliveryError }: ShownMessageFragment): ReactNode {
  const t = useTexts();
  const resend = useChange(ResendMessageDocument);
  const [isAsking, question] = useDisclosure();
  return (
    <>
      <Text size="xs" c="var(--mantine-color-error)" ta="right">
        {deliveryError}{' '}
        <Anchor
          component="button"
          size="xs"
          underline="always"
          disabled={resend.isBusy}
          onClick={delivery === 'UNCONFIRMED' ? question.open : () => void resend.run({ id })}
        >
          {t.resend}
        </Anchor>
      </Text>
      {isAsking && (
        <ConfirmDialog
          title={t.resend}
          submitLabel={t.resend}
          mutation={ResendMessageDocument}
          variables={{ id }}
          onClose={question.close}
        >
          {t.mayHaveArrived}
        </ConfirmDialog>
      )}
    </>
  );
}
