import type { ReactNode } from 'react';
import { defineTexts } from '../../i18n/define-texts.js';
import { Page } from '../../ui/page.js';
import { PageTabs } from '../page-tabs.js';
import { ApiKeys } from './api-keys/api-keys.js';
import { Webhooks } from './webhooks/webhooks.js';

const useTexts = defineTexts({
  keys: ['Chaves', 'Keys'],
  about: [
    'Como outros sistemas acessam o Crivo, e como ficam sabendo do que acontece nele.',
    'How other systems reach Crivo, and how they learn what happens in it.',
  ],
  apiKeys: ['Chaves de API', 'API keys'],
  webhooks: ['Webhooks de eventos', 'Event webhooks'],
});

export default function KeysPage(): ReactNode {
  const t = useTexts();
  return (
    <Page title={t.keys} description={t.about}>
      <PageTabs
        tabs={[
          { name: 'keys', label: t.apiKeys, content: <ApiKeys /> },
          { name: 'webhooks', label: t.webhooks, content: <Webhooks /> },
        ]}
      />
    </Page>
  );
}
