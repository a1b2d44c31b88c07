import { Button } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import type { ReactNode } from 'react';
import type {
  ExternalReplaceKeyDocument,
  ExternalReplaceSecretDocument,
} from '../../../generated/graphql.js';
import { ConfirmDialog } from '../../../ui/confirm-dialog.js';
import { SecretDialog } from '../../../ui/secret-dialog.js';
import { useCurrentAgent } from '../../current-agent.js';
import { Part } from './part.js';
import { useTexts } from './texts.js';

interface SecretPartProps {
  title: string;
  about: string;
  /** The name of the button that makes a new one. */
  verb: string;
  warning: string;
  mutation: typeof ExternalReplaceKeyDocument | typeof ExternalReplaceSecretDocument;
}

/** A secret that can only be replaced: it asks first, and shows the new one once. */
export function SecretPart({ title, about, verb, warning, mutation }: SecretPartProps): ReactNode {
  const t = useTexts();
  const agentId = useCurrentAgent().id;
  const [isAsking, question] = useDisclosure();

  const show = ({ secret }: { secret: string | null }): ReactNode =>
    secret && (
      <SecretDialog
        title={title}
        label={title}
        description={t.shownOnce}
        secret={secret}
        onClose={question.close}
      />
    );

  return (
    <Part title={title} about={about}>
      <Button variant="default" size="xs" onClick={question.open}>
        {verb}
      </Button>
      {isAsking && (
        <ConfirmDialog
          title={title}
          submitLabel={verb}
          mutation={mutation}
          variables={{ agentId }}
          next={show}
          onClose={question.close}
        >
          {warning}
        </ConfirmDialog>
      )}
    </Part>
  );
}
