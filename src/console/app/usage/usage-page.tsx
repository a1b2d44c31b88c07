import type { ReactNode } from 'react';
import { Page } from '../ui/page.js';
import { ModelRates } from './model-rates.js';
import { MonthlyCap } from './monthly-cap.js';
import { Spending } from './spending.js';
import { useTexts } from './texts.js';
import { VisitorUsage } from './visitor-usage.js';

export default function UsagePage(): ReactNode {
  const t = useTexts();
  return (
    <Page title={t.title} description={t.about}>
      <MonthlyCap />
      <VisitorUsage />
      <Spending />
      <ModelRates />
    </Page>
  );
}
