import { Button, Checkbox, Text } from '@mantine/core';
import { useDisclosure, useInputState } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { useChange } from '../../api/use-change.js';
import { DeleteAgentDocument } from '../../generated/graphql.js';
import { useCommonTexts } from '../../i18n/common-texts.js';
import { FormDialog } from '../../ui/dialogs.js';
import { Section } from '../../ui/page.js';
import { forgetUnsavedWork } from '../../ui/use-unsaved.js';
import { useCurrentAgent } from '../current-agent.js';
import { useTexts } from './texts.js';

function DeleteDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const navigate = useNavigate();
  const { id, name } = useCurrentAgent();
  const remove = useChange(DeleteAgentDocument, { isForm: true });
  const [withConversations, setWithConversations] = useInputState(false);
  const hasConversations = remove.problems.some(({ code }) => code === 'CONFLICT');

  async function submit(): Promise<void> {
    if (!(await remove.run({ id, withConversations }))) return;
    forgetUnsavedWork();
    await navigate('/agents');
  }

  return (
    <FormDialog
      title={t.deleteQuestion(name)}
      change={remove}
      fields={hasConversations ? ['id'] : []}
      isDangerous
      submitLabel={common.delete}
      onSubmit={submit}
      onClose={onClose}
    >
      <Text>{t.deleteHint}</Text>
      <Checkbox
        label={t.withConversations}
        checked={withConversations}
        onChange={setWithConversations}
        error={hasConversations && t.hasConversations}
      />
    </FormDialog>
  );
}

export function DeleteCard(): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const [isAsking, dialog] = useDisclosure();
  const button = (
    <Button variant="default" c="var(--mantine-color-error)" onClick={dialog.open}>
      {common.delete}
    </Button>
  );
  return (
    <Section title={t.deleteAgent} description={t.deleteHint} actions={button}>
      {isAsking && <DeleteDialog onClose={dialog.close} />}
    </Section>
  );
}
