import { useQuery } from '@apollo/client/react';
import { Anchor, Group, Stack, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { HomeFiguresDocument } from '../generated/graphql.js';
import { Headline } from '../reports/headline.js';
import { isBlank } from '../reports/measures.js';
import { DEFAULT_DAYS, UNCACHED } from '../reports/selection.js';
import { useTexts } from './texts.js';

/** Of the report's own default period, to which each figure's link leads. */
export function RecentFigures(): ReactNode {
  const t = useTexts();
  const variables = { days: DEFAULT_DAYS };
  const report = useQuery(HomeFiguresDocument, { variables, ...UNCACHED }).data?.report;
  // The report's page says why there is nothing to show.
  if (!report?.isComplete || isBlank(report.totals)) return null;

  return (
    <Stack gap="sm">
      <Group justify="space-between" align="baseline">
        <Title order={2}>{t.lastDays(DEFAULT_DAYS)}</Title>
        <Anchor component={Link} to="/reports">
          {t.openReports}
        </Anchor>
      </Group>
      <Headline now={report.totals} before={report.previous.totals} />
    </Stack>
  );
}
