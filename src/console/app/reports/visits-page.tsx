import { Badge, Button, Group, Paper } from '@mantine/core';
import { ArrowLeft, MessagesSquare } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useDayNames } from '../agents/panel/hours/texts.js';
import { useList } from '../api/use-list.js';
import { useTexts as useChartTexts } from '../charts/texts.js';
import {
  ReportVisitListDocument,
  type ReportFilter,
  type ReportVisitFilter,
} from '../generated/graphql.js';
import { isDay } from '../reminders/day-picker.js';
import { useHandoffReasons } from '../timeline/texts.js';
import { Page } from '../ui/page.js';
import { Rows } from '../ui/rows.js';
import { Empty, Loaded, LoadMore } from '../ui/states.js';
import { useCountings, useMeasureNames } from './measure-texts.js';
import { isMeasure, listOf } from './measures.js';
import { DIMENSION_NAMES, DIMENSIONS, useSelection } from './selection.js';
import { useDimensionNames, useTexts } from './texts.js';
import { useChoices } from './use-choices.js';
import { useUnits } from './use-units.js';
import { VisitRow } from './visit-row.js';

interface Listed {
  filter: ReportFilter;
  only: ReportVisitFilter;
}

function keyIn<Key extends string>(names: Record<Key, string>, given: string | null): Key | null {
  return Object.hasOwn(names, given ?? '') ? (given as Key) : null;
}

function numberIn(given: string | null, min: number, max: number): number | null {
  const value = /^\d+$/.test(given ?? '') ? Number(given) : NaN;
  return value >= min && value <= max ? value : null;
}

/** The report's filter, narrowed to the bar, the cell or the row that was pressed. */
function useListed(): Listed {
  const { address, filter, by } = useSelection();
  const [day, group] = [address.get('day'), address.get('group')];
  return {
    filter: {
      ...filter,
      ...(isDay(day) && { from: day, to: day, days: null }),
      ...(group && { [DIMENSIONS[by].field]: group }),
    },
    only: {
      handoffReason: keyIn(useHandoffReasons(), address.get('reason')),
      weekday: keyIn(useDayNames(), address.get('weekday')),
      hour: numberIn(address.get('hour'), 0, 23),
      score: numberIn(address.get('score'), 1, 5),
    },
  };
}

function Conditions({ filter, only }: Listed): ReactNode {
  const t = useTexts();
  const chart = useChartTexts();
  const names = useDimensionNames();
  const reasons = useHandoffReasons();
  const dayNames = useDayNames();
  const { dates } = useUnits();
  const groups = DIMENSION_NAMES.flatMap((by) => {
    const id = filter[DIMENSIONS[by].field];
    return id ? { by, id: String(id) } : [];
  });
  const { nameOf } = useChoices({ skip: groups.length === 0 });
  const { from, to, days } = filter;
  const texts = [
    from && to ? dates(from, to) : chart.lastDays(days ?? 0),
    ...groups.map(({ by, id }) => `${names[by]}: ${nameOf(by, id)}`),
    only.handoffReason && reasons[only.handoffReason],
    only.weekday && dayNames[only.weekday],
    only.hour != null && t.hour(only.hour),
    only.score != null && t.stars(only.score),
  ];
  return (
    <Group gap="xs">
      {texts.map(
        (text) =>
          text && (
            <Badge key={text} variant="default" size="lg">
              {text}
            </Badge>
          ),
      )}
    </Group>
  );
}

/** The conversations behind one figure of the report. */
export default function VisitsPage(): ReactNode {
  const t = useTexts();
  const { address, reportAddress } = useSelection();
  const asked = address.get('figure');
  const measure = isMeasure(asked) ? asked : 'VISITS';
  const title = useMeasureNames()[measure];
  const listed = useListed();
  const list = useList(ReportVisitListDocument, { ...listed, figure: listOf(measure) });
  const back = (
    <Button component={Link} to={reportAddress} variant="default" leftSection={<ArrowLeft />}>
      {t.title}
    </Button>
  );
  return (
    <Page title={title} description={useCountings()[measure]} actions={back}>
      <Conditions {...listed} />
      <Loaded query={list}>
        {(visits) =>
          visits.length === 0 ? (
            <Paper withBorder>
              <Empty icon={MessagesSquare} title={t.noVisits} description={t.noneFiltered} />
            </Paper>
          ) : (
            <Rows label={title}>
              {visits.map((visit) => (
                <VisitRow key={visit.id} visit={visit} measure={measure} />
              ))}
            </Rows>
          )
        }
      </Loaded>
      <LoadMore list={list} />
    </Page>
  );
}
