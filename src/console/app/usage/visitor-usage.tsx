import { useQuery } from '@apollo/client/react';
import { Alert, Text } from '@mantine/core';
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { UsageMonthDocument } from '../generated/graphql.js';
import { useFormats } from '../i18n/formats.js';
import { Section } from '../ui/page.js';
import { useTexts } from './texts.js';

/** Shown only on a day when the webchat has had a visitor. */
export function VisitorUsage(): ReactNode {
  const t = useTexts();
  const format = useFormats();
  const usage = useQuery(UsageMonthDocument).data?.workspace.visitorUsage;
  if (!usage || usage.tokensToday + usage.refusedToday === 0) return null;

  return (
    <Section title={t.visitors}>
      <Text>
        {t.visitorsSpent(format.number(usage.tokensToday), format.number(usage.creditsToday))}
      </Text>
      {usage.refusedToday > 0 && (
        <Alert color="orange" icon={<TriangleAlert />}>
          {t.visitorsRefused(format.number(usage.refusedToday))}
        </Alert>
      )}
    </Section>
  );
}
