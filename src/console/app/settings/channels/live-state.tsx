import { Alert, Box, Button, Group, Image, List, Loader, Stack, Text } from '@mantine/core';
import { CircleAlert, CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { Problems } from '../../ui/form.js';
import { STATE_COLORS, useStateHints, useStateNames } from './channel-state.js';
import { useTexts } from './texts.js';
import type { LiveState } from './use-live-state.js';

function Waiting({ children }: { children: string }): ReactNode {
  return (
    <Group gap="xs" wrap="nowrap">
      <Loader size="xs" />
      <Text c="dimmed">{children}</Text>
    </Group>
  );
}

function QrCode({ picture }: { picture: string }): ReactNode {
  const t = useTexts();
  return (
    <Group gap="lg" justify="center">
      {/* A camera needs the white margin in the dark theme too. */}
      <Box bg="white" p="sm" bdrs="md" bd="1px solid var(--mantine-color-default-border)">
        <Image src={picture} alt={t.qrCode} w={232} h={232} fit="contain" />
      </Box>
      <List type="ordered" size="sm" spacing={6} flex="1 1 14rem">
        <List.Item>{t.qrOpen}</List.Item>
        <List.Item>{t.qrDevices}</List.Item>
        <List.Item>{t.qrScan}</List.Item>
      </List>
    </Group>
  );
}

export function LiveStateView(props: { live: LiveState; isPairing: boolean }): ReactNode {
  const { state, qrCode, isPaused, change, restart } = props.live;
  const t = useTexts();
  const names = useStateNames();
  const hints = useStateHints();
  const awaitsCode = props.isPairing && state === 'DISCONNECTED' && !qrCode && !isPaused;
  return (
    <Stack>
      {state === null ? (
        !isPaused && <Waiting>{t.checking}</Waiting>
      ) : (
        <Alert
          color={STATE_COLORS[state]}
          icon={state === 'CONNECTED' ? <CircleCheck /> : <CircleAlert />}
          title={names[state]}
          p="sm"
        >
          {hints[state]}
        </Alert>
      )}
      {qrCode && <QrCode picture={qrCode} />}
      {awaitsCode && <Waiting>{t.awaitingQrCode}</Waiting>}
      {isPaused && (
        <Group>
          <Button variant="default" size="xs" onClick={restart}>
            {t.checkAgain}
          </Button>
        </Group>
      )}
      <Problems of={change} />
    </Stack>
  );
}
