import { useQuery } from '@apollo/client/react';
import { Alert, Paper, SimpleGrid, Stack, Text, Title } from '@mantine/core';
import { ChartColumn, Hourglass } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { ReportOverviewDocument } from '../generated/graphql.js';
import { Page } from '../ui/page.js';
import { Empty, Loaded } from '../ui/states.js';
import {
  BusiestHours,
  HandoffsByReason,
  Satisfaction,
  VisitsByDay,
  type Report,
} from './charts.js';
import { CsvMenu } from './csv-menu.js';
import { FilterBar } from './filter-bar.js';
import { GroupTable } from './group-table.js';
import { Headline } from './headline.js';
import { isBlank } from './measures.js';
import classes from './reports.module.css';
import { UNCACHED, useSelection } from './selection.js';
import { useTexts } from './texts.js';
import { useUnits } from './use-units.js';

const COUNTING_POLL_MS = 3_000;

function Overview({ report }: { report: Report }): ReactNode {
  const t = useTexts();
  const { dates } = useUnits();
  const { filtered } = useSelection();
  const { totals, previous, isComplete } = report;
  const isNew = isBlank(previous.totals);
  const hint = filtered.length > 0 || !isNew ? t.noneFiltered : t.noneHint;
  return (
    <>
      {!isComplete && <Alert icon={<Hourglass />}>{t.counting}</Alert>}
      <div>
        <Title order={2}>{dates(report.from, report.to)}</Title>
        {!isBlank(totals) && (
          <Text c="dimmed">
            {isNew ? t.nothingBefore : t.compared(dates(previous.from, previous.to))}
          </Text>
        )}
      </div>
      {isBlank(totals) ? (
        <Paper withBorder>
          <Empty icon={ChartColumn} title={t.none} description={hint} />
        </Paper>
      ) : (
        <>
          <Headline now={totals} before={previous.totals} />
          {totals.visits > 0 && <VisitsByDay report={report} />}
          <SimpleGrid cols={{ base: 1, sm: 2 }}>
            <HandoffsByReason report={report} />
            <Satisfaction report={report} />
          </SimpleGrid>
          {totals.visits > 0 && <BusiestHours report={report} />}
          {/* Its rows are read again once the history has been counted. */}
          <GroupTable key={String(isComplete)} totals={totals} />
        </>
      )}
    </>
  );
}

export default function ReportsPage(): ReactNode {
  const t = useTexts();
  const { filter } = useSelection();
  const query = useQuery(ReportOverviewDocument, { variables: { filter }, ...UNCACHED });
  // The old figures stay while the new ones load, so that the page does not jump.
  const data = query.data ?? (query.error ? undefined : query.previousData);

  const { startPolling, stopPolling } = query;
  const isCounting = data?.report.isComplete === false;
  useEffect(() => {
    if (!isCounting) return undefined;
    startPolling(COUNTING_POLL_MS);
    return stopPolling;
  }, [isCounting, startPolling, stopPolling]);

  return (
    <Page title={t.title} description={t.about} actions={<CsvMenu />}>
      <FilterBar />
      <Stack className={classes.report} gap="md" aria-busy={query.loading && !isCounting}>
        <Loaded query={{ ...query, data }}>{({ report }) => <Overview report={report} />}</Loaded>
      </Stack>
    </Page>
  );
}
