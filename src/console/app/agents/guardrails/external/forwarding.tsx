import { Button, Checkbox, Text, TextInput } from '@mantine/core';
import { useDisclosure, useInputState } from '@mantine/hooks';
import { useState, type ReactNode } from 'react';
import { changedFields } from '../../../api/changed-fields.js';
import { useChange } from '../../../api/use-change.js';
import {
  ExternalAgentDocument,
  ExternalReplaceSecretDocument,
  ExternalSaveForwardingDocument,
  type ExternalAgentSetupFragment,
} from '../../../generated/graphql.js';
import { useCommonTexts } from '../../../i18n/common-texts.js';
import { FormDialog } from '../../../ui/dialogs.js';
import { SecretDialog } from '../../../ui/secret-dialog.js';
import { NumberField } from '../../../ui/number-field.js';
import { useCurrentAgent } from '../../current-agent.js';
import { Part } from './part.js';
import { SecretPart } from './secret-part.js';
import { useTexts } from './texts.js';

interface ForwardingProps {
  setup: ExternalAgentSetupFragment;
}

function ForwardingDialog({
  setup,
  onClose,
}: ForwardingProps & { onClose: () => void }): ReactNode {
  const t = useTexts();
  const agentId = useCurrentAgent().id;
  const save = useChange(ExternalSaveForwardingDocument, {
    isForm: true,
    done: useCommonTexts().saved,
  });
  const [url, setUrl] = useInputState(setup.forwardUrl ?? '');
  const [seconds, setSeconds] = useState<number | null>(setup.timeoutMs / 1_000);
  const [idempotent, setIdempotent] = useInputState(setup.idempotent);
  const [secret, setSecret] = useState<string | null>(null);
  const input = {
    url: url.trim() || null,
    timeoutMs: Math.round(Number(seconds) * 1_000),
    idempotent,
  };
  const [opened] = useState(input);

  async function submit(): Promise<void> {
    const changes = changedFields(opened, input);
    const payload = await save.run(
      { agentId, input: changes },
      {
        opened,
        changes,
        async latest(read) {
          const stored = (await read(ExternalAgentDocument, { id: agentId })).agent?.externalSetup;
          return stored && { ...stored, url: stored.forwardUrl };
        },
      },
    );
    if (payload?.secret) setSecret(payload.secret);
    else if (payload) onClose();
  }

  if (secret) {
    return (
      <SecretDialog
        title={t.secret}
        label={t.secret}
        description={`${t.secretAbout} ${t.shownOnce}`}
        secret={secret}
        onClose={onClose}
      />
    );
  }
  return (
    <FormDialog
      title={t.forwarding}
      size="lg"
      change={save}
      fields={['url', 'timeoutMs']}
      onSubmit={submit}
      onClose={onClose}
    >
      <Text c="dimmed">{t.forwardingAbout}</Text>
      <TextInput
        label={t.url}
        description={t.urlHint}
        placeholder="https://"
        inputMode="url"
        data-autofocus
        value={url}
        onChange={setUrl}
        error={save.errorAt('url')}
      />
      <NumberField
        label={t.timeout}
        description={t.timeoutHint}
        required
        min={0.1}
        max={120}
        value={seconds}
        onChange={setSeconds}
        error={save.errorAt('timeoutMs')}
      />
      <Checkbox
        label={t.idempotent}
        description={t.idempotentHint}
        checked={idempotent}
        onChange={setIdempotent}
      />
    </FormDialog>
  );
}

export function Forwarding({ setup }: ForwardingProps): ReactNode {
  const t = useTexts();
  const [isEditing, dialog] = useDisclosure();
  const { forwardUrl } = setup;
  return (
    <>
      <Part title={t.forwarding} about={forwardUrl ? t.forwardsTo(forwardUrl) : t.forwardingAbout}>
        <Button variant="default" size="xs" onClick={dialog.open}>
          {t.configure}
        </Button>
        {isEditing && <ForwardingDialog setup={setup} onClose={dialog.close} />}
      </Part>
      {forwardUrl && (
        <SecretPart
          title={t.secret}
          about={t.secretAbout}
          verb={t.newSecret}
          warning={t.newSecretWarning}
          mutation={ExternalReplaceSecretDocument}
        />
      )}
    </>
  );
}
