import { useQuery } from '@apollo/client/react';
import { Anchor, Button, Divider, Grid, Group, Select, Stack, Text, Title } from '@mantine/core';
import { createContext, useContext, useState, type ReactNode } from 'react';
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
import { useCheckLabel } from '../../../i18n/guardrail-texts.js';
import { reviewsAddress, type Filters } from '../../../reviews/filters.js';
import { screeningsAddress } from '../../../reviews/screenings/filters.js';
import { Section } from '../../../ui/page.js';
import { dotted } from '../../../ui/row-parts.js';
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

/** The id of the version that the card counts. Empty for all. */
const VersionContext = createContext('');

/** Gives the address of the reviews that the card counts, or of some of them. */
function useReviewsLink(): (
  filters?: Partial<Filters>,
  addressOf?: typeof reviewsAddress,
) => string {
  const { id } = useCurrentAgent();
  const version = useContext(VersionContext);
  return (filters, addressOf = reviewsAddress) =>
    addressOf({ agent: id, version, days: DAYS, ...filters });
}

function Failures({
  title,
  counts,
}: {
  title: string;
  counts: GuardrailFailuresFragment[];
}): ReactNode {
  const t = useTexts();
  const labelOf = useCheckLabel();
  const format = useFormats();
  const linkTo = useReviewsLink();
  const items = counts.map(({ count, precision, markedRight, markedWrong, ...check }) => ({
    key: check.checkId,
    name: (
      <Anchor
        component={Link}
        to={linkTo(
          { check: check.checkId },
          isOutput(check.kind) ? reviewsAddress : screeningsAddress,
        )}
        c="inherit"
      >
        {labelOf(check)}
      </Anchor>
    ),
    value: count,
    detail:
      precision === null
        ? undefined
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
      <Failures title={t.byKind} counts={stats.byCheck} />
      {stats.byCheck.length === 0 && <Text c="dimmed">{t.noFailures}</Text>}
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
        stats.byCheck.length > 0 && <Failures title={t.screeningByKind} counts={stats.byCheck} />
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

interface VersionSelectProps {
  counts: GuardrailStatsQuery['ofAllVersions']['byVersion'];
  onChange: (versionId: string) => void;
}

/** Each choice gives its share of rejected replies, so that versions can be compared at a glance. */
function VersionSelect({ counts, onChange }: VersionSelectProps): ReactNode {
  const t = useTexts();
  const format = useFormats();
  const version = useContext(VersionContext);
  const choices = counts.flatMap(({ agentVersion, reviewed, rejected }) => {
    if (!agentVersion?.number) return [];
    const share = reviewed > 0 && t.rejectedShare(format.percent(rejected / reviewed));
    return { value: agentVersion.id, label: dotted(t.versionNumber(agentVersion.number), share) };
  });
  if (choices.length === 0) return null;
  return (
    <Select
      aria-label={t.version}
      size="xs"
      w="14rem"
      data={[{ value: '', label: t.allVersions }, ...choices]}
      value={version}
      onChange={(chosen) => onChange(chosen ?? '')}
    />
  );
}

function SeeReviews(): ReactNode {
  const t = useTexts();
  return (
    <Button component={Link} to={useReviewsLink()()} variant="default" size="xs">
      {t.seeReviews}
    </Button>
  );
}

export function StatsCard(): ReactNode {
  const t = useTexts();
  const [version, setVersion] = useState('');
  const query = useQuery(GuardrailStatsDocument, {
    variables: { agentId: useCurrentAgent().id, days: DAYS, versionId: version || null },
  });
  const counts = (query.data ?? query.previousData)?.ofAllVersions.byVersion ?? [];
  const actions = (
    <Group gap="xs">
      <VersionSelect counts={counts} onChange={setVersion} />
      <SeeReviews />
    </Group>
  );
  return (
    <VersionContext value={version}>
      <Section title={t.title} actions={actions}>
        <Loaded query={query}>{({ guardrailStats }) => <AllStats stats={guardrailStats} />}</Loaded>
      </Section>
    </VersionContext>
  );
}
