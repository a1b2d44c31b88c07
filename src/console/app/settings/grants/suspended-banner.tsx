import { useQuery } from '@apollo/client/react';
import { Alert, Button, Group, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { useState, type ReactNode } from 'react';
import { useChange } from '../../api/use-change.js';
import {
  KeysListDocument,
  ResumeGrantsDocument,
  SuspendedGrantsDocument,
  WebhooksListDocument,
  type ListedGrantFragment,
} from '../../generated/graphql.js';
import { useCan } from '../../session/viewer.js';
import { FormDialog } from '../../ui/dialogs.js';
import { GrantChoice } from './grant-choice.js';
import { useTexts } from './texts.js';

function ResumeDialog({
  grants,
  onClose,
}: {
  grants: ListedGrantFragment[];
  onClose: () => void;
}): ReactNode {
  const t = useTexts();
  const change = useChange(ResumeGrantsDocument, {
    isForm: true,
    done: t.resumed,
    refetch: [SuspendedGrantsDocument, KeysListDocument, WebhooksListDocument],
  });
  const [ids, setIds] = useState<string[]>([]);

  async function submit(): Promise<void> {
    if (ids.length === 0 || (await change.run({ ids }))) onClose();
  }

  return (
    <FormDialog
      title={t.resumeTitle}
      submitLabel={t.resume}
      change={change}
      onSubmit={submit}
      onClose={onClose}
    >
      <GrantChoice
        label={t.resumeLabel}
        description={t.resumeHint}
        grants={grants}
        value={ids}
        onChange={setIds}
      />
    </FormDialog>
  );
}

/** Tells an owner, on every page, that a restore or an upgrade has stopped the workspace's integrations. */
export function SuspendedBanner(): ReactNode {
  const t = useTexts();
  const isOwner = useCan('WORKSPACE_MANAGE');
  const { data, refetch } = useQuery(SuspendedGrantsDocument, { skip: !isOwner });
  const [isOpen, dialog] = useDisclosure();
  const grants = data?.suspendedGrants ?? [];
  if (grants.length === 0) return null;

  // Some may have been revoked or deleted since the page was opened.
  function review(): void {
    dialog.open();
    refetch().catch(() => {});
  }

  return (
    <Alert color="orange" radius={0} py="xs" flex="none">
      <Group gap="4px 12px">
        <Text>{t.suspended}</Text>
        <Button variant="default" size="compact-xs" onClick={review}>
          {t.review}
        </Button>
      </Group>
      {isOpen && <ResumeDialog grants={grants} onClose={dialog.close} />}
    </Alert>
  );
}
