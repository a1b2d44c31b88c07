import { useQuery } from '@apollo/client/react';
import { Button, Group, SegmentedControl, Stack } from '@mantine/core';
import { Send } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useChange } from '../../../api/use-change.js';
import {
  WebhooksLogDocument,
  WebhooksResendFailedDocument,
  type EventDeliveryStatus,
  type WebhooksRowFragment,
} from '../../../generated/graphql.js';
import { Dialog } from '../../../ui/dialogs.js';
import { Rows } from '../../../ui/rows.js';
import { Empty, Loaded } from '../../../ui/states.js';
import { useToasts } from '../../../ui/toasts.js';
import { DeliveryRow } from './delivery-row.js';
import { useTexts } from './texts.js';

/** No subscription tells of deliveries. */
const REFRESH_EVERY_MS = 3_000;

/** A page at a time, so that refreshing it keeps the reader's place. */
function Log({ id, status }: { id: string; status: EventDeliveryStatus | null }): ReactNode {
  const t = useTexts();
  const [cursors, setCursors] = useState<(string | null)[]>([]);
  const query = useQuery(WebhooksLogDocument, {
    variables: { id, status, after: cursors.at(-1) },
    pollInterval: REFRESH_EVERY_MS,
  });
  const { nodes = [], pageInfo } = query.data?.eventWebhook?.deliveries ?? {};

  return (
    <>
      <Loaded query={query}>
        {() =>
          nodes.length === 0 ? (
            <Empty icon={Send} title={t.noDeliveries} description={!status && t.noDeliveriesHint} />
          ) : (
            <Rows label={t.deliveries}>
              {nodes.map((delivery) => (
                <DeliveryRow key={delivery.id} delivery={delivery} />
              ))}
            </Rows>
          )
        }
      </Loaded>
      {(cursors.length > 0 || pageInfo?.hasNextPage) && (
        <Group justify="space-between">
          <Button
            variant="default"
            disabled={cursors.length === 0}
            onClick={() => setCursors(cursors.slice(0, -1))}
          >
            {t.newer}
          </Button>
          <Button
            variant="default"
            disabled={!pageInfo?.hasNextPage}
            onClick={() => setCursors([...cursors, pageInfo?.endCursor ?? null])}
          >
            {t.older}
          </Button>
        </Group>
      )}
    </>
  );
}

export function LogDialog({
  webhook,
  onClose,
}: {
  webhook: WebhooksRowFragment;
  onClose: () => void;
}): ReactNode {
  const t = useTexts();
  const toasts = useToasts();
  const resend = useChange(WebhooksResendFailedDocument, { refetch: [WebhooksLogDocument] });
  const [shown, setShown] = useState<EventDeliveryStatus | 'all'>('all');

  async function resendFailed(): Promise<void> {
    const result = await resend.run({ webhookId: webhook.id });
    if (result) toasts.success(t.queued(result.queued ?? 0));
  }

  return (
    <Dialog title={`${t.deliveries}: ${webhook.name}`} size="lg" onClose={onClose}>
      <Stack>
        <Group justify="space-between" gap="xs">
          <SegmentedControl
            size="xs"
            aria-label={t.show}
            value={shown}
            onChange={setShown}
            data={[
              { value: 'all', label: t.all },
              { value: 'PENDING', label: t.pendingOnes },
              { value: 'FAILED', label: t.failedOnes },
            ]}
          />
          {shown === 'FAILED' && (
            <Button
              size="xs"
              variant="default"
              loading={resend.isBusy}
              onClick={() => void resendFailed()}
            >
              {t.resendFailed}
            </Button>
          )}
        </Group>
        <Log key={shown} id={webhook.id} status={shown === 'all' ? null : shown} />
      </Stack>
    </Dialog>
  );
}
