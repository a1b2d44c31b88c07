import { Checkbox, Text } from '@mantine/core';
import { useSetState } from '@mantine/hooks';
import { useState, type ReactNode } from 'react';
import { changedFields } from '../../api/changed-fields.js';
import { useChange } from '../../api/use-change.js';
import {
  ChannelDeleteDocument,
  ChannelListDocument,
  ChannelSecretReplaceDocument,
  ChannelUpdateDocument,
  StoredChannelDocument,
  type ShownChannelFragment,
} from '../../generated/graphql.js';
import { useCommonTexts } from '../../i18n/common-texts.js';
import { ConfirmDialog } from '../../ui/confirm-dialog.js';
import { FormDialog } from '../../ui/dialogs.js';
import { CHANNEL_FIELDS, ChannelFields } from './channel-fields.js';
import { ConnectDialog } from './connect-dialog.js';
import { useTexts } from './texts.js';

interface Props {
  channel: ShownChannelFragment;
  onClose: () => void;
}

export function EditChannelDialog({ channel, onClose }: Props): ReactNode {
  const t = useTexts();
  const update = useChange(ChannelUpdateDocument, { isForm: true, done: useCommonTexts().saved });
  const { id, name, agent, sendsButtons } = channel;
  const [opened] = useState({ name, agentId: agent?.id ?? '', sendsButtons });
  const [edited, edit] = useSetState(opened);

  async function submit(): Promise<void> {
    const changes = changedFields(opened, edited);
    const saved = await update.run(
      { id, input: changes },
      {
        opened,
        changes,
        async latest(read) {
          const stored = (await read(StoredChannelDocument, { id })).channel;
          return stored && { ...stored, agentId: stored.agent?.id ?? '' };
        },
      },
    );
    if (saved) onClose();
  }

  return (
    <FormDialog
      title={t.editChannel}
      size="lg"
      change={update}
      fields={CHANNEL_FIELDS}
      onSubmit={submit}
      onClose={onClose}
    >
      <ChannelFields value={edited} onChange={edit} change={update} agentHint={t.agentChangeHint} />
    </FormDialog>
  );
}

export function ReplaceSecretDialog({ channel, onClose }: Props): ReactNode {
  const t = useTexts();
  const replace = useChange(ChannelSecretReplaceDocument, { isForm: true });
  const isGateway = channel.type !== 'WHATSAPP_CLOUD';
  const [reconnect, setReconnect] = useState(isGateway);
  const [secret, setSecret] = useState<string | null>();

  if (secret) {
    return (
      <ConnectDialog channel={channel} secret={secret} wasAsked={reconnect} onClose={onClose} />
    );
  }
  return (
    <FormDialog
      isDangerous
      title={t.replaceSecret}
      submitLabel={t.replaceSecret}
      change={replace}
      onSubmit={async () => setSecret((await replace.run({ id: channel.id, reconnect }))?.secret)}
      onClose={onClose}
    >
      <Text>{isGateway ? t.replaceQuestion : t.replaceCloudQuestion}</Text>
      {isGateway && (
        <Checkbox
          label={t.reconnect}
          description={channel.type === 'MY_ZAP' ? t.myZapKeepsAddress : t.reconnectHint}
          checked={reconnect}
          onChange={({ target }) => setReconnect(target.checked)}
        />
      )}
    </FormDialog>
  );
}

export function DeleteChannelDialog({ channel, onClose }: Props): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  return (
    <ConfirmDialog
      title={t.deleteTitle}
      submitLabel={common.delete}
      mutation={ChannelDeleteDocument}
      variables={{ id: channel.id }}
      refetch={[ChannelListDocument]}
      done={t.deleted}
      onClose={onClose}
    >
      {t.deleteQuestion(channel.name)}
    </ConfirmDialog>
  );
}
