import type { ReactNode } from 'react';
import { Page } from '../../ui/page.js';
import { PageTabs } from '../page-tabs.js';
import { Orders } from './orders.js';
import { Products } from './products.js';
import { useTexts } from './texts.js';

export default function CatalogPage(): ReactNode {
  const t = useTexts();
  return (
    <Page title={t.catalog} description={t.about}>
      <PageTabs
        tabs={[
          { name: 'products', label: t.products, content: <Products /> },
          { name: 'orders', label: t.orders, content: <Orders /> },
        ]}
      />
    </Page>
  );
}
