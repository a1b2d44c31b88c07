import { Alert, Button, Group, List, Stack, Text } from '@mantine/core';
import { TriangleAlert } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useChange } from '../../api/use-change.js';
import { ChannelConnectDocument, type ShownChannelFragment } from '../../generated/graphql.js';
import { useCommonTexts } from '../../i18n/common-texts.js';
import { CopyField } from '../../ui/copy.js';
import { Dialog, useClosing } from '../../ui/dialogs.js';
import { Problems } from '../../ui/form.js';
import { ConnectionResult, type ConnectionOutcome } from '../integrations/connection-result.js';
import { useServiceNames } from '../integrations/texts.js';
import { LiveStateView } from './live-state.js';
import { useTexts } from './texts.js';
import { useLiveState } from './use-live-state.js';

export interface ChannelToConnect {
  channel: ShownChannelFragment;
  /** Known only right after it is made. */
  secret?: string | null;
  /** The gateway has just been asked to connect. */
  wasAsked?: boolean;
}

type Props = ChannelToConnect & { onClose: () => void };

/** Meta has no call that sets a webhook. */
function CloudSteps({ channel, secret, onClose }: Props): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const live = useLiveState(channel.id, false);
  return (
    <>
      <LiveStateView live={live} isPairing={false} />
      <CopyField
        label={t.address}
        value={channel.webhookUrl}
        description={secret ? undefined : t.tokenIsSecret}
      />
      {secret && <CopyField label={t.verifyToken} value={secret} description={t.shownOnce} />}
      <List type="ordered" size="sm" spacing={6}>
        <List.Item>{t.cloudAddress}</List.Item>
        <List.Item>{t.cloudFields}</List.Item>
        <List.Item>{t.cloudStandby}</List.Item>
        <List.Item>{t.cloudPayment}</List.Item>
        <List.Item>{t.cloudAccount}</List.Item>
      </List>
      <Group justify="flex-end">
        <Button onClick={onClose}>{common.gotIt}</Button>
      </Group>
    </>
  );
}

function GatewaySteps({ channel, secret, wasAsked = false, onClose }: Props): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const names = useServiceNames();
  const connect = useChange(ChannelConnectDocument, { isForm: true });
  const [outcome, setOutcome] = useState<ConnectionOutcome | null>(null);
  const isPairing = outcome?.works ?? wasAsked;
  const live = useLiveState(channel.id, isPairing);
  const isConnected = live.state === 'CONNECTED';
  const lacksWebhook = live.state === 'NOT_SET_UP' || live.state === 'MUST_RECONNECT';
  const isDone = isPairing && (isConnected || live.state === 'DISCONNECTED');

  async function run(): Promise<void> {
    setOutcome(await connect.run({ id: channel.id }));
    live.restart();
  }

  return (
    <>
      <LiveStateView live={live} isPairing={isPairing} />
      {isPairing && lacksWebhook && channel.type === 'MY_ZAP' && <Text>{t.myZapKeepsAddress}</Text>}
      {!isPairing && <Text>{t.connectHint(names[channel.type])}</Text>}
      <CopyField
        label={t.address}
        value={secret ? `${channel.webhookUrl}/${secret}` : channel.webhookUrl}
        description={secret ? t.addressWithSecret : t.addressWithoutSecret}
      />
      {outcome?.works === false && <ConnectionResult {...outcome} />}
      <Problems of={connect} />
      <Group justify="flex-end" gap="xs">
        <Button variant={isConnected ? 'filled' : 'default'} onClick={onClose}>
          {common.close}
        </Button>
        {!isDone && (
          <Button
            variant={isConnected ? 'default' : 'filled'}
            loading={connect.isBusy}
            onClick={() => void run()}
          >
            {t.connectNow}
          </Button>
        )}
      </Group>
    </>
  );
}

export function ConnectDialog({ onClose, ...props }: Props): ReactNode {
  const { channel, secret } = props;
  const t = useTexts();
  const closing = useClosing(Boolean(secret), onClose, 'secret');
  const Steps = channel.type === 'WHATSAPP_CLOUD' ? CloudSteps : GatewaySteps;
  return (
    <>
      <Dialog title={t.connectTitle(channel.name)} size="lg" onClose={closing.ask}>
        <Stack>
          {channel.webhookUrl.startsWith('/') && (
            <Alert color="orange" icon={<TriangleAlert />}>
              {t.noPublicUrl}
            </Alert>
          )}
          <Steps {...props} onClose={closing.close} />
        </Stack>
      </Dialog>
      {closing.question}
    </>
  );
}
