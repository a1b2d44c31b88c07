import { useDisclosure } from '@mantine/hooks';
import { Webhook } from 'lucide-react';
import type { ReactNode } from 'react';
import { useList } from '../../../api/use-list.js';
import { WebhooksListDocument } from '../../../generated/graphql.js';
import { Rows } from '../../../ui/rows.js';
import { Empty, Loaded, LoadMore } from '../../../ui/states.js';
import { useAgentName } from '../../agent-field.js';
import { TabIntro } from '../tab-intro.js';
import { useTexts } from './texts.js';
import { WebhookDialog } from './webhook-dialog.js';
import { WebhookRow } from './webhook-row.js';

export function Webhooks(): ReactNode {
  const t = useTexts();
  const list = useList(WebhooksListDocument, {});
  const agentName = useAgentName();
  const [isCreating, dialog] = useDisclosure();
  return (
    <>
      <TabIntro about={t.about} createLabel={t.newWebhook} onCreate={dialog.open} />
      <Loaded query={list}>
        {(webhooks) =>
          webhooks.length === 0 ? (
            <Empty icon={Webhook} title={t.none} description={t.noneHint} />
          ) : (
            <Rows label={t.webhooks}>
              {webhooks.map((webhook) => (
                <WebhookRow
                  key={webhook.id}
                  webhook={webhook}
                  agentName={agentName(webhook.agentId)}
                />
              ))}
            </Rows>
          )
        }
      </Loaded>
      <LoadMore list={list} />
      {isCreating && <WebhookDialog onClose={dialog.close} />}
    </>
  );
}
