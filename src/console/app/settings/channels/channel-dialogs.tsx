import { Text } from '@mantine/core';
import { useSetState } from '@mantine/hooks';
import { useState, type ReactNode } from 'react';
import { useChange } from '../../api/use-change.js';
import {
  ChannelDeleteDocument,
  ChannelListDocument,
  ChannelSecretReplaceDocument,
  ChannelUpdateDocument,
  type ShownChannelFragment,
} from '../../generated/graphql.js';
import { useCommonTexts } from '../../i18n/common-texts.js';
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
  const [input, setInput] = useSetState({ name, agentId: agent?.id ?? '', sendsButtons });
  return (
    <FormDialog
      title={t.editChannel}
      size="lg"
      change={update}
      fields={CHANNEL_FIELDS}
      onSubmit={async () => (await update.run({ id, input })) && onClose()}
      onClose={onClose}
    >
      <ChannelFields
        value={input}
        onChange={setInput}
        change={update}
        agentHint={t.agentChangeHint}
      />
    </FormDialog>
  );
}

export function ReplaceSecretDialog({ channel, onClose }: Props): ReactNode {
  const t = useTexts();
  const replace = useChange(ChannelSecretReplaceDocument, { isForm: true });
  const [secret, setSecret] = useState<string | null>();
  if (secret) return <ConnectDialog channel={channel} secret={secret} onClose={onClose} />;
  return (
    <FormDialog
      title={t.replaceSecret}
      change={replace}
      isDangerous
      submitLabel={t.replaceSecret}
      onSubmit={async () => setSecret((await replace.run({ id: channel.id }))?.secret)}
      onClose={onClose}
    >
      <Text>{t.replaceQuestion}</Text>
    </FormDialog>
  );
}

export function DeleteChannelDialog({ channel, onClose }: Props): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const remove = useChange(ChannelDeleteDocument, {
    isForm: true,
    done: t.deleted,
    refetch: [ChannelListDocument],
  });
  return (
    <FormDialog
      title={t.deleteTitle}
      change={remove}
      isDangerous
      submitLabel={common.delete}
      onSubmit={async () => (await remove.run({ id: channel.id })) && onClose()}
      onClose={onClose}
    >
      <Text>{t.deleteQuestion(channel.name)}</Text>
    </FormDialog>
  );
}
