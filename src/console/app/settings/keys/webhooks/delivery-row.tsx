import { ActionIcon, Badge, Text, Tooltip } from '@mantine/core';
import { RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useReport } from '../../../api/problems.js';
import { useChange } from '../../../api/use-change.js';
import {
  WebhooksResendDocument,
  type WebhooksDeliveryFragment,
} from '../../../generated/graphql.js';
import { useFormats } from '../../../i18n/formats.js';
import { dotted } from '../../../ui/row-parts.js';
import { Row } from '../../../ui/rows.js';
import { useEventNames } from '../../event-names.js';
import { useTexts } from './texts.js';

const COLORS = { PENDING: 'orange', SUCCEEDED: 'green', FAILED: 'red' };

export function DeliveryRow({ delivery }: { delivery: WebhooksDeliveryFragment }): ReactNode {
  const t = useTexts();
  const formats = useFormats();
  const report = useReport();
  const eventNames = useEventNames();
  const resend = useChange(WebhooksResendDocument);
  const { id, event, status, queuedAt, tries, dueAt, error, errorReport } = delivery;
  const title = event ? eventNames[event.__typename] : t.deletedEvent;
  const retries = tries > 0 && dueAt && t.nextTry(formats.dateTime(dueAt));

  return (
    <Row
      title={title}
      badges={<Badge color={COLORS[status]}>{t[status]}</Badge>}
      description={dotted(formats.dateTime(queuedAt), tries > 0 && t.tries(tries), retries)}
      aside={
        <Tooltip label={t.resend}>
          <ActionIcon
            variant="default"
            aria-label={`${t.resend}: ${title}`}
            loading={resend.isBusy}
            onClick={() => void resend.run({ id })}
          >
            <RotateCw />
          </ActionIcon>
        </Tooltip>
      }
    >
      {error && (
        <Text size="xs" c="var(--mantine-color-error)" mt={-8}>
          {report(errorReport ?? { message: error })}
        </Text>
      )}
    </Row>
  );
}
