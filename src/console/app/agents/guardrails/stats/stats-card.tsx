import { useQuery } from '@apollo/client/react';
import { Anchor, Button, Divider, Grid, Group, Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { DayChart } from '../../../charts/day-chart.js';
import { Figures } from '../../../charts/figures.js';
import { Ranking } from '../../../charts/ranking.js';
import {
  GuardrailStatsDocument,
  type GuardrailFailuresFragment,
  type GuardrailStatsQuery,
} from '../../../generated/graphql.js';
import { useFormats } from '../../../i18n/formats.js';
import { useGuardrailNames } from '../../../i18n/guardrail-texts.js';
import { reviewsAddress, type Filters } from '../../../reviews/filters.js';
import { Section } from '../../../ui/page.js';
import { Loaded } from '../../../ui/states.js';
import { useCurrentAgent } from '../../current-agent.js';
import { isOutput } from '../checks.js';
import { useTexts } from './texts.js';

const DAYS = 7;
const SCREENING_COUNTS = [
  'screened',
  'flagged',
  'blocked',
  'handedOff',
  'cannedReplies',
  'errors',
] as const;

type Stats = GuardrailStatsQuery['guardrailStats'];

/** Gives the address of the reviews that the card counts, or of some of them. */
function useReviewsLink(): (filters?: Partial<Filters>) => string {
  const { id } = useCurrentAgent();
  return (filters) => reviewsAddress({ agent: id, days: DAYS, ...filters });
}

function Failures({
  title,
  counts,
}: {
  title: string;
  counts: GuardrailFailuresFragment[];
}): ReactNode {
  const t = useTexts();
  const names = useGuardrailNames();
  const format = useFormats();
  const linkTo = useReviewsLink();
  const items = counts.map(({ kind, count, precision, markedRight, markedWrong }) => ({
    key: kind,
    name: isOutput(kind) ? (
      <Anchor component={Link} to={linkTo({ check: kind })} c="inherit">
        {names[kind]}
      </Anchor>
    ) : (
      names[kind]
    ),
    value: count,
    detail:
      precision === null
        ? t.unmarked
        : t.precision(format.percent(precision), markedRight + markedWrong),
  }));
  return <Ranking title={title} items={items} color="orange.5" />;
}

function Split({ left, right }: { left: ReactNode; right: ReactNode }): ReactNode {
  return (
    <Grid gap="xl">
      <Grid.Col span={{ base: 12, sm: 7 }}>{left}</Grid.Col>
      {right && <Grid.Col span={{ base: 12, sm: 5 }}>{right}</Grid.Col>}
    </Grid>
  );
}

function ReviewStats({ stats }: { stats: Stats }): ReactNode {
  const t = useTexts();
  const format = useFormats();
  const linkTo = useReviewsLink();
  const figures = [
    { label: t.reviewed, value: format.number(stats.reviewed), to: linkTo({ show: 'all' }) },
    { label: t.rejected, value: format.number(stats.rejected), to: linkTo() },
    { label: t.rerun, value: format.number(stats.rerun), to: linkTo({ outcome: 'RERUN' }) },
    {
      label: t.handedOff,
      value: format.number(stats.handedOff),
      to: linkTo({ outcome: 'HANDED_OFF' }),
    },
    { label: t.errors, value: format.number(stats.errors) },
  ];
  const chart = (
    <DayChart
      title={t.byDay}
      isWhole
      days={stats.byDay.map((day) => ({ ...day, passed: day.reviewed - day.rejected }))}
      series={[
        { name: 'passed', label: t.passed, color: 'brand.6' },
        { name: 'rejected', label: t.rejected, color: 'orange.5' },
      ]}
    />
  );
  const failures = (
    <>
      <Failures title={t.byKind} counts={stats.byKind} />
      {stats.byKind.length === 0 && <Text c="dimmed">{t.noFailures}</Text>}
    </>
  );
  return (
    <>
      <Figures figures={figures} />
      <Split left={chart} right={failures} />
    </>
  );
}

function ScreeningStats({ stats }: { stats: Stats['screening'] }): ReactNode {
  const t = useTexts();
  const format = useFormats();
  const counts = (
    <Stack gap="sm">
      <Title order={3}>{t.screening}</Title>
      <Group gap="4px 20px">
        {SCREENING_COUNTS.filter((name) => stats[name] > 0).map((name) => (
          <Text key={name} c="dimmed">
            {t[name]}{' '}
            <Text span fw={600} c="var(--mantine-color-text)">
              {format.number(stats[name])}
            </Text>
          </Text>
        ))}
      </Group>
    </Stack>
  );
  return (
    <Split
      left={counts}
      right={
        stats.byKind.length > 0 && <Failures title={t.screeningByKind} counts={stats.byKind} />
      }
    />
  );
}

function AllStats({ stats }: { stats: Stats }): ReactNode {
  const t = useTexts();
  const hasReviews = stats.reviewed > 0;
  const hasScreenings = stats.screening.screened > 0;
  if (!hasReviews && !hasScreenings) return <Text c="dimmed">{t.none}</Text>;
  return (
    <Stack gap="lg">
      {hasReviews && <ReviewStats stats={stats} />}
      {hasReviews && hasScreenings && <Divider color="var(--crivo-line)" />}
      {hasScreenings && <ScreeningStats stats={stats.screening} />}
    </Stack>
  );
}

export function StatsCard(): ReactNode {
  const t = useTexts();
  const linkTo = useReviewsLink();
  const query = useQuery(GuardrailStatsDocument, {
    variables: { agentId: useCurrentAgent().id, days: DAYS },
  });
  const seeReviews = (
    <Button component={Link} to={linkTo()} variant="default" size="xs">
      {t.seeReviews}
    </Button>
  );
  return (
    <Section title={t.title} actions={seeReviews}>
      <Loaded query={query}>{({ guardrailStats }) => <AllStats stats={guardrailStats} />}</Loaded>
    </Section>
  );
}
