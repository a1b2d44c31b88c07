import { Button, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { useState, type ReactNode } from 'react';
import type { ChangeState } from '../../../api/use-change.js';
import { FormDialog, SecretDialog } from '../../../ui/dialogs.js';
import { useCurrentAgent } from '../../current-agent.js';
import { Part } from './part.js';
import { useTexts } from './texts.js';

interface SecretPartProps {
  title: string;
  about: string;
  /** The name of the button that makes a new one. */
  verb: string;
  warning: string;
  replace: ChangeState & {
    run: (variables: { agentId: string }) => Promise<{ secret: string | null } | null>;
  };
}

/** A secret that can only be replaced: it asks first, and shows the new one once. */
export function SecretPart({ title, about, verb, warning, replace }: SecretPartProps): ReactNode {
  const t = useTexts();
  const agentId = useCurrentAgent().id;
  const [isAsking, question] = useDisclosure(false, { onClose: replace.reset });
  const [secret, setSecret] = useState<string | null>(null);

  async function confirm(): Promise<void> {
    const payload = await replace.run({ agentId });
    if (!payload) return;
    question.close();
    setSecret(payload.secret);
  }

  return (
    <Part title={title} about={about}>
      <Button variant="default" size="xs" onClick={question.open}>
        {verb}
      </Button>
      {isAsking && (
        <FormDialog
          title={title}
          change={replace}
          submitLabel={verb}
          onSubmit={confirm}
          onClose={question.close}
        >
          <Text>{warning}</Text>
        </FormDialog>
      )}
      {secret && (
        <SecretDialog
          title={title}
          label={title}
          description={t.shownOnce}
          secret={secret}
          onClose={() => setSecret(null)}
        />
      )}
    </Part>
  );
}
