import { useQuery } from '@apollo/client/react';
import { Select, Stack } from '@mantine/core';
import { useDisclosure, useSetState } from '@mantine/hooks';
import { useState, type ReactNode } from 'react';
import { useChange } from '../../api/use-change.js';
import {
  ChannelCreateDocument,
  ChannelListDocument,
  IntegrationChoicesDocument,
  type IntegrationType,
  type ShownChannelFragment,
} from '../../generated/graphql.js';
import { useCommonTexts } from '../../i18n/common-texts.js';
import { AddButton } from '../../schema-form/parts.js';
import { FormDialog } from '../../ui/dialogs.js';
import { Failure } from '../../ui/states.js';
import { IntegrationDialog } from '../integrations/integration-dialog.js';
import { useServiceNames } from '../integrations/texts.js';
import { CHANNEL_FIELDS, ChannelFields, type ChannelSettings } from './channel-fields.js';
import { ConnectDialog, type ChannelToConnect } from './connect-dialog.js';
import { useTexts } from './texts.js';

const PROVIDERS: IntegrationType[] = ['WHATSAPP_CLOUD', 'EVOLUTION', 'Z_API', 'MY_ZAP'];

interface Props {
  /** Their numbers are taken. */
  channels: ShownChannelFragment[];
  onClose: () => void;
}

export function NewChannelDialog({ channels, onClose }: Props): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const names = useServiceNames();
  const choices = useQuery(IntegrationChoicesDocument);
  const create = useChange(ChannelCreateDocument, { isForm: true, refetch: [ChannelListDocument] });
  const [isAddingNumber, numberDialog] = useDisclosure();
  const [integrationId, setIntegrationId] = useState<string | null>(null);
  const [typed, setTyped] = useSetState<Partial<ChannelSettings>>({});
  const [created, setCreated] = useState<ChannelToConnect | null>(null);

  const taken = channels.map(({ integration }) => integration?.id);
  const numbers = (choices.data?.integrations.nodes ?? []).filter(
    ({ id, type }) => PROVIDERS.includes(type) && (id === integrationId || !taken.includes(id)),
  );
  const number = numbers.find(({ id }) => id === integrationId);
  const settings = {
    name: number?.name ?? '',
    agentId: '',
    sendsButtons: number?.type === 'WHATSAPP_CLOUD',
    ...typed,
  };

  async function submit(): Promise<void> {
    const payload = await create.run({
      input: { ...settings, integrationId: integrationId ?? '' },
    });
    if (payload?.channel) setCreated({ channel: payload.channel, secret: payload.secret });
  }

  if (created) return <ConnectDialog {...created} onClose={onClose} />;
  if (isAddingNumber) {
    return (
      <IntegrationDialog
        types={PROVIDERS}
        refetch={[IntegrationChoicesDocument]}
        onSaved={setIntegrationId}
        onClose={numberDialog.close}
      />
    );
  }
  return (
    <FormDialog
      title={t.newChannel}
      size="lg"
      change={create}
      fields={[...CHANNEL_FIELDS, 'integrationId']}
      submitLabel={common.create}
      onSubmit={submit}
      onClose={onClose}
    >
      {choices.error && <Failure error={choices.error} retry={() => choices.refetch()} />}
      <Stack gap="xs">
        <Select
          label={t.number}
          placeholder={choices.data && numbers.length === 0 ? t.noFreeNumber : t.chooseNumber}
          required
          searchable
          data={numbers.map(({ id, name, type }) => ({
            value: id,
            label: `${name} · ${names[type]}`,
          }))}
          value={integrationId}
          onChange={setIntegrationId}
          error={create.errorAt('integrationId')}
        />
        <AddButton label={t.addNumber} onClick={numberDialog.open} />
      </Stack>
      <ChannelFields value={settings} onChange={setTyped} change={create} />
    </FormDialog>
  );
}
