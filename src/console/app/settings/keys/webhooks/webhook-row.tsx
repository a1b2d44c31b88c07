import { Badge } from '@mantine/core';
import { Webhook } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useReport } from '../../../api/problems.js';
import { useChange } from '../../../api/use-change.js';
import {
  WebhooksDeleteDocument,
  WebhooksListDocument,
  WebhooksTestDocument,
  type WebhooksRowFragment,
} from '../../../generated/graphql.js';
import { useCommonTexts } from '../../../i18n/common-texts.js';
import { useFormats } from '../../../i18n/formats.js';
import { ConfirmDialog } from '../../../ui/confirm-dialog.js';
import { dotted, RowButton, RowIcon } from '../../../ui/row-parts.js';
import { Row } from '../../../ui/rows.js';
import { useToasts } from '../../../ui/toasts.js';
import { LogDialog } from './log-dialog.js';
import { ReplaceSecretDialog } from './secret-dialogs.js';
import { useTexts } from './texts.js';
import { WebhookDialog } from './webhook-dialog.js';
import { WebhookMenu, type WebhookDialogName } from './webhook-menu.js';

export function WebhookRow({
  webhook,
  agentName,
}: {
  webhook: WebhooksRowFragment;
  agentName?: string;
}): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const formats = useFormats();
  const report = useReport();
  const toasts = useToasts();
  const test = useChange(WebhooksTestDocument);
  const [dialog, setDialog] = useState<WebhookDialogName>();
  const close = (): void => setDialog(undefined);
  const { id, name, url, eventTypes, isPaused, failingSince } = webhook;

  async function sendTest(): Promise<void> {
    const result = await test.run({ id });
    if (!result) return;
    if (result.works) toasts.success(t.testWorked);
    else toasts.failure(`${t.testFailed} ${report(result.report)}`);
  }

  const badges = (
    <>
      {isPaused && <Badge color="gray">{t.paused}</Badge>}
      {failingSince && <Badge color="red">{t.failing(formats.dateTime(failingSince))}</Badge>}
      {test.isBusy && <Badge color="blue">{t.testing}</Badge>}
    </>
  );

  return (
    <>
      <Row
        lead={<RowIcon icon={Webhook} />}
        title={<RowButton onClick={() => setDialog('log')}>{name}</RowButton>}
        badges={badges}
        description={dotted(
          eventTypes ? t.eventCount(eventTypes.length) : t.allEvents,
          agentName,
          url,
        )}
        aside={<WebhookMenu webhook={webhook} onTest={() => void sendTest()} onOpen={setDialog} />}
      />
      {dialog === 'log' && <LogDialog webhook={webhook} onClose={close} />}
      {dialog === 'edit' && <WebhookDialog webhook={webhook} onClose={close} />}
      {dialog === 'secret' && <ReplaceSecretDialog id={id} onClose={close} />}
      {dialog === 'delete' && (
        <ConfirmDialog
          title={t.deleteTitle}
          submitLabel={common.delete}
          mutation={WebhooksDeleteDocument}
          variables={{ id }}
          refetch={[WebhooksListDocument]}
          done={t.deleted}
          onClose={close}
        >
          {t.deleteQuestion(name)}
        </ConfirmDialog>
      )}
    </>
  );
}
