import { Badge, Button, Group, Switch, Text, Textarea } from '@mantine/core';
import { useDisclosure, useInputState } from '@mantine/hooks';
import { useState, type ReactNode } from 'react';
import { changedFields } from '../../api/changed-fields.js';
import { useChange } from '../../api/use-change.js';
import { AgentPanelDocument, SaveWebchatDocument } from '../../generated/graphql.js';
import { CodeBlock } from '../../ui/copy.js';
import { FormDialog } from '../../ui/dialogs.js';
import { linesOf } from '../../ui/lines.js';
import { Section } from '../../ui/page.js';
import { useTexts } from './texts.js';

const THIS_COMPUTER = /^(localhost|127(\.\d+){3}|\[::1\])$/;

interface WebchatProps {
  agentId: string;
  webchat: { enabled: boolean; allowedOrigins: string[] };
}

function WebchatDialog({
  agentId,
  webchat,
  onClose,
}: WebchatProps & { onClose: () => void }): ReactNode {
  const t = useTexts();
  const save = useChange(SaveWebchatDocument, { isForm: true });
  const [opened] = useState(webchat);
  // Whoever sets it up for the first time means to turn it on.
  const [enabled, setEnabled] = useInputState(
    webchat.enabled || webchat.allowedOrigins.length === 0,
  );
  const [sites, setSites] = useInputState(webchat.allowedOrigins.join('\n'));

  async function submit(): Promise<void> {
    const input = changedFields(opened, { enabled, allowedOrigins: linesOf(sites) });
    const saved = await save.run(
      { agentId, input },
      {
        opened,
        changes: input,
        latest: async (read) => (await read(AgentPanelDocument, { id: agentId })).agent?.webchat,
      },
    );
    if (saved) onClose();
  }

  return (
    <FormDialog
      title={t.webchat}
      change={save}
      fields={['allowedOrigins']}
      onSubmit={submit}
      onClose={onClose}
    >
      <Switch label={t.enable} checked={enabled} onChange={setEnabled} />
      <Textarea
        label={t.sites}
        description={t.sitesHint}
        placeholder={'loja.example\nwww.loja.example'}
        required={enabled}
        data-autofocus
        autosize
        minRows={3}
        value={sites}
        onChange={setSites}
        error={save.errorAt('allowedOrigins')}
      />
    </FormDialog>
  );
}

export function WebchatCard({ agentId, webchat }: WebchatProps): ReactNode {
  const t = useTexts();
  const [isEditing, dialog] = useDisclosure();
  const snippet = `<script src="${location.origin}/webchat.js" data-agent="${agentId}" async></script>`;
  const actions = (
    <Group gap="sm">
      <Badge color={webchat.enabled ? 'green' : 'gray'}>{webchat.enabled ? t.on : t.off}</Badge>
      <Button variant="default" onClick={dialog.open}>
        {t.configure}
      </Button>
    </Group>
  );

  return (
    <Section title={t.webchat} description={t.webchatHint} actions={actions}>
      {webchat.enabled && (
        <>
          <CodeBlock label={t.snippet} value={snippet} isWrapped />
          {THIS_COMPUTER.test(location.hostname) && <Text c="dimmed">{t.localSnippet}</Text>}
          <Text c="dimmed">
            {t.sites}: {webchat.allowedOrigins.join(', ')}
          </Text>
        </>
      )}
      {isEditing && <WebchatDialog agentId={agentId} webchat={webchat} onClose={dialog.close} />}
    </Section>
  );
}
