import { Anchor, Paper, Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useDayNames } from '../agents/panel/hours/texts.js';
import { DayChart } from '../charts/day-chart.js';
import { HeatMap } from '../charts/heat-map.js';
import { Ranking } from '../charts/ranking.js';
import type { ReportOverviewQuery, Weekday } from '../generated/graphql.js';
import { useFormats } from '../i18n/formats.js';
import { useHandoffReasons } from '../timeline/texts.js';
import { useCountings, useMeasureNames } from './measure-texts.js';
import { useSelection } from './selection.js';
import { useTexts } from './texts.js';

export type Report = ReportOverviewQuery['report'];
type Props = { report: Report };

const OUTCOMES = [
  { name: 'finishedByAgent', measure: 'FINISHED_BY_AGENT', color: 'brand.6' },
  { name: 'neededTeam', measure: 'NEEDED_TEAM', color: 'blue.4' },
  { name: 'unansweredVisits', measure: 'UNANSWERED_VISITS', color: 'orange.5' },
  { name: 'openVisits', measure: 'OPEN_VISITS', color: 'gray.5' },
] as const;

function Card({ children, note }: { children: ReactNode; note?: ReactNode }): ReactNode {
  return (
    <Paper withBorder p={{ base: 'md', sm: 'lg' }} miw={0}>
      <Stack gap="md" h="100%" justify="space-between">
        {children}
        {note && (
          <Text size="xs" c="dimmed">
            {note}
          </Text>
        )}
      </Stack>
    </Paper>
  );
}

function EmptyCard({ title, text }: { title: string; text: string }): ReactNode {
  return (
    <Card>
      <Stack gap="sm">
        <Title order={3}>{title}</Title>
        <Text c="dimmed">{text}</Text>
      </Stack>
    </Card>
  );
}

export function ListLink(props: { to: string; children: ReactNode }): ReactNode {
  return <Anchor component={Link} inherit c="inherit" underline="always" data-quiet {...props} />;
}

export function VisitsByDay({ report: { days, totals } }: Props): ReactNode {
  const t = useTexts();
  const names = useMeasureNames();
  const format = useFormats();
  const { listAddress } = useSelection();
  const series = OUTCOMES.filter(({ name }) => totals[name] > 0).map(({ measure, ...rest }) => ({
    ...rest,
    label: names[measure],
    total: { text: format.number(totals[rest.name]), to: listAddress(measure) },
  }));
  return (
    <Card>
      <DayChart
        title={t.visitsByDay}
        days={days.map(({ date, figures }) => ({ date, ...figures }))}
        series={series}
        addressOf={(day) => listAddress('VISITS', { day })}
        isWhole
      />
    </Card>
  );
}

export function HandoffsByReason({ report: { totals } }: Props): ReactNode {
  const t = useTexts();
  const reasons = useHandoffReasons();
  const { HANDOFFS: counting } = useCountings();
  const { listAddress } = useSelection();
  if (totals.handoffs === 0) return <EmptyCard title={t.byReason} text={t.noHandoffs} />;
  const items = totals.handoffsByReason.map(({ reason, count }) => ({
    key: reason,
    name: <ListLink to={listAddress('HANDOFFS', { reason })}>{reasons[reason]}</ListLink>,
    value: count,
  }));
  const all = <ListLink to={listAddress('HANDOFFS')}>{t.handoffs(totals.handoffs)}</ListLink>;
  return (
    <Card
      note={
        <>
          {all}. {counting}
        </>
      }
    >
      <Ranking title={t.byReason} items={items} color="blue.4" />
    </Card>
  );
}

export function Satisfaction({ report: { totals } }: Props): ReactNode {
  const t = useTexts();
  const format = useFormats();
  const { listAddress } = useSelection();
  const { asked, answered, satisfiedShare, scores } = totals.satisfaction;
  if (asked === 0) return <EmptyCard title={t.satisfaction} text={t.notAsked} />;
  if (answered === 0) return <EmptyCard title={t.satisfaction} text={t.notAnswered(asked)} />;
  const items = scores.map((value, index) => {
    const score = index + 1;
    const link = <ListLink to={listAddress('RATED', { score })}>{t.stars(score)}</ListLink>;
    return { key: String(score), name: value > 0 ? link : t.stars(score), value };
  });
  const note = (
    <>
      <ListLink to={listAddress('ASKED_TO_RATE')}>{t.asked(asked)}</ListLink>
      {' · '}
      <ListLink to={listAddress('RATED')}>{t.answered(answered)}</ListLink>
      {satisfiedShare !== null && ` · ${t.satisfied(format.percent(satisfiedShare))}`}
    </>
  );
  return (
    <Card note={note}>
      <Ranking title={t.satisfaction} items={items.reverse()} color="orange.4" />
    </Card>
  );
}

export function BusiestHours({ report: { busiestHours, timeZone } }: Props): ReactNode {
  const t = useTexts();
  const dayNames = useDayNames();
  const { listAddress } = useSelection();
  const days = (Object.keys(dayNames) as Weekday[]).map((weekday) => ({
    name: dayNames[weekday],
    hours: busiestHours
      .filter((each) => each.weekday === weekday)
      .map(({ hour, visits }) => ({
        value: visits,
        label: `${dayNames[weekday]}, ${t.hour(hour)}: ${t.visits(visits)}`,
        to: listAddress('VISITS', { weekday, hour }),
      })),
  }));
  return (
    <Card note={t.hoursHint(timeZone.replaceAll('_', ' '))}>
      <HeatMap title={t.hours} days={days} />
    </Card>
  );
}
