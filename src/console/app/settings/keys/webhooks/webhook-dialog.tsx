import { Checkbox, SimpleGrid, TextInput } from '@mantine/core';
import { useInputState } from '@mantine/hooks';
import { useState, type ReactNode } from 'react';
import { changedFields } from '../../../api/changed-fields.js';
import { useChange } from '../../../api/use-change.js';
import {
  WebhooksCreateDocument,
  WebhooksListDocument,
  WebhooksStoredDocument,
  WebhooksUpdateDocument,
  type WebhooksRowFragment,
} from '../../../generated/graphql.js';
import { useCommonTexts } from '../../../i18n/common-texts.js';
import { FormDialog } from '../../../ui/dialogs.js';
import { AgentField } from '../../agent-field.js';
import { useEventNames } from '../../event-names.js';
import { WebhookSecret } from './secret-dialogs.js';
import { useTexts } from './texts.js';

interface WebhookDialogProps {
  webhook?: WebhooksRowFragment;
  onClose: () => void;
}

export function WebhookDialog({ webhook, onClose }: WebhookDialogProps): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const eventNames = useEventNames();
  const create = useChange(WebhooksCreateDocument, {
    isForm: true,
    refetch: [WebhooksListDocument],
  });
  const update = useChange(WebhooksUpdateDocument, { isForm: true, done: t.saved });
  const change = webhook ? update : create;
  const [url, setUrl] = useInputState(webhook?.url ?? '');
  const [name, setName] = useInputState(webhook?.name ?? '');
  const [agentId, setAgentId] = useState(webhook?.agentId ?? null);
  const [types, setTypes] = useState(webhook?.eventTypes ?? []);
  const [secret, setSecret] = useState<string | null>();
  const input = {
    url,
    name: name.trim() || undefined,
    agentId,
    eventTypes: types.length > 0 ? types : null,
  };
  const [opened] = useState(input);

  async function submit(): Promise<void> {
    if (!webhook) return setSecret((await create.run({ input }))?.secret);
    const { id } = webhook;
    const changes = changedFields(opened, input);
    const saved = await update.run(
      { id, input: changes },
      {
        opened,
        changes,
        latest: async (read) => (await read(WebhooksStoredDocument, { id })).eventWebhook,
      },
    );
    if (saved) onClose();
  }

  if (secret) return <WebhookSecret secret={secret} onClose={onClose} />;
  return (
    <FormDialog
      title={webhook ? t.editWebhook : t.newWebhook}
      size="lg"
      change={change}
      fields={['url', 'name']}
      submitLabel={webhook ? common.save : common.create}
      onSubmit={submit}
      onClose={onClose}
    >
      <TextInput
        label={t.url}
        type="url"
        placeholder="https://"
        required
        data-autofocus
        value={url}
        onChange={setUrl}
        error={change.errorAt('url')}
      />
      <SimpleGrid cols={{ base: 1, sm: 2 }}>
        <TextInput
          label={common.name}
          required={Boolean(webhook)}
          value={name}
          onChange={setName}
          error={change.errorAt('name')}
        />
        <AgentField value={agentId} onChange={setAgentId} />
      </SimpleGrid>
      <Checkbox.Group
        label={t.events}
        description={t.eventsHint}
        inputWrapperOrder={['label', 'description', 'input']}
        value={types}
        onChange={setTypes}
      >
        <SimpleGrid cols={{ base: 1, sm: 2 }} verticalSpacing={8} mt="sm">
          {Object.entries(eventNames).map(([type, label]) => (
            <Checkbox key={type} value={type} label={label} />
          ))}
        </SimpleGrid>
      </Checkbox.Group>
    </FormDialog>
  );
}
