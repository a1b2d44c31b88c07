import { useQuery } from '@apollo/client/react';
import { Alert, Button, SimpleGrid, Text } from '@mantine/core';
import { useDidUpdate } from '@mantine/hooks';
import { CalendarCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useReport } from '../api/problems.js';
import { useList } from '../api/use-list.js';
import {
  ReminderDaySummaryDocument,
  ReminderListDocument,
  type ReminderDaySummaryQuery,
} from '../generated/graphql.js';
import { useCan } from '../session/viewer.js';
import { useAddress } from '../ui/address.js';
import { Page } from '../ui/page.js';
import { Rows } from '../ui/rows.js';
import { Empty, Loaded, LoadMore } from '../ui/states.js';
import { DayPicker, isDay } from './day-picker.js';
import { ReminderRow } from './reminder-row.js';
import { ReminderTabs, RULES_PATH } from './reminder-tabs.js';
import { useStatusNames, useTexts } from './texts.js';

const REFRESH_EVERY_MS = 10_000;

type Summary = ReminderDaySummaryQuery['reminderDay'];

/** A list that may be short or stale must not pass for the whole day. */
function SourceWarning({ source }: { source: Summary['sources'][number] }): ReactNode {
  const t = useTexts();
  const report = useReport();
  const { name, isPaused, error, errorReport, hasReachedDay } = source;
  if (!isPaused && !error && hasReachedDay) return null;
  const ofReading = error ? t.unread(report(errorReport ?? { message: error })) : t.notReached;
  return (
    <Alert color="yellow" title={name}>
      {isPaused ? t.isPaused : ofReading}
    </Alert>
  );
}

function Day({ summary, date }: { summary: Summary; date: string }): ReactNode {
  const t = useTexts();
  const statusNames = useStatusNames();
  const [address, change] = useAddress();
  const { counts, sources } = summary;
  const chosen = counts.find(({ status }) => status === address.get('status'))?.status;
  const list = useList(ReminderListDocument, { date, status: chosen });
  // The list shows its own failure.
  useDidUpdate(() => void list.refetch().catch(() => {}), [summary]);

  return (
    <>
      <DayPicker date={date} onChange={(next) => change({ date: next })} />
      {sources.map((source) => (
        <SourceWarning key={source.ruleId} source={source} />
      ))}
      <SimpleGrid cols={{ base: 3, md: 6 }} spacing="xs" role="group" aria-label={t.show}>
        {counts.map(({ status, count }) => (
          <Button
            key={status}
            variant={status === chosen ? 'filled' : 'default'}
            h="auto"
            px={0}
            py={6}
            aria-pressed={status === chosen}
            onClick={() => change({ status: status === chosen ? '' : status })}
          >
            <span>
              <Text span display="block" size="xl" fw={600}>
                {count}
              </Text>{' '}
              <Text span display="block">
                {statusNames[status]}
              </Text>
            </span>
          </Button>
        ))}
      </SimpleGrid>
      <Loaded query={list}>
        {(reminders) =>
          reminders.length === 0 ? (
            <Empty icon={CalendarCheck} title={t.none} />
          ) : (
            <Rows label={t.appointments}>
              {reminders.map((reminder) => (
                <ReminderRow key={reminder.id} reminder={reminder} />
              ))}
            </Rows>
          )
        }
      </Loaded>
      <LoadMore list={list} />
    </>
  );
}

export default function DayPage(): ReactNode {
  const t = useTexts();
  const canManage = useCan('INTEGRATIONS_MANAGE');
  const asked = useAddress()[0].get('date');
  const date = isDay(asked) ? asked : null;
  const { data, previousData, error, refetch } = useQuery(ReminderDaySummaryDocument, {
    variables: { date },
    pollInterval: REFRESH_EVERY_MS,
  });
  return (
    <Page title={t.reminders} description={t.about}>
      <ReminderTabs />
      <Loaded query={{ data: (data ?? previousData)?.reminderDay, error, refetch }}>
        {(summary) =>
          summary.sources.length > 0 || summary.counts.some(({ count }) => count > 0) ? (
            <Day summary={summary} date={date ?? summary.date} />
          ) : (
            <Empty icon={CalendarCheck} title={t.noRules} description={t.noRulesHint}>
              {canManage && (
                <Button component={Link} to={RULES_PATH}>
                  {t.setUp}
                </Button>
              )}
            </Empty>
          )
        }
      </Loaded>
    </Page>
  );
}
