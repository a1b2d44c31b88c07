import { useQuery } from '@apollo/client/react';
import { Select, TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTexts as useChartTexts } from '../charts/texts.js';
import { ReportZoneDocument } from '../generated/graphql.js';
import { isDay } from '../reminders/day-picker.js';
import classes from './reports.module.css';
import { DEFAULT_DAYS, MAX_DAYS, useSelection } from './selection.js';
import { useTexts } from './texts.js';

const DAY_MS = 86_400_000;
const LAST_DAYS = [1, 7, DEFAULT_DAYS, 90];
const OWN = 'own';

type Dates = Record<'from' | 'to', string>;

function addDays(day: string, days: number): string {
  return new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
}

function monthUpTo(day: string): Dates {
  return { from: `${day.slice(0, 8)}01`, to: day };
}

/** In the workspace's zone. Swedish writes a day as YYYY-MM-DD. */
function useToday(): string {
  const timeZone = useQuery(ReportZoneDocument).data?.workspace.timeZone;
  return new Date().toLocaleDateString('sv', { timeZone });
}

function DateFields({ dates }: { dates: Dates }): ReactNode {
  const t = useTexts();
  const { change } = useSelection();
  // A date is wrong for a while as it is typed, and the report waits until both make sense.
  const [typed, setTyped] = useState(dates);

  function faultOf({ from, to }: Dates): string | undefined {
    if (!isDay(from) || !isDay(to)) return undefined;
    if (to < from) return t.reversed;
    return to >= addDays(from, MAX_DAYS) ? t.tooLong(MAX_DAYS) : undefined;
  }

  function type(next: Dates): void {
    setTyped(next);
    if (isDay(next.from) && isDay(next.to) && !faultOf(next)) change({ ...next, days: '' });
  }

  return (['from', 'to'] as const).map((end) => (
    <TextInput
      key={end}
      className={classes.field}
      type="date"
      label={t[end]}
      max="2999-12-31"
      value={typed[end]}
      error={end === 'to' && faultOf(typed)}
      onChange={({ target }) => type({ ...typed, [end]: target.value })}
    />
  ));
}

export function PeriodFields(): ReactNode {
  const t = useTexts();
  const chart = useChartTexts();
  const today = useToday();
  const { period, change } = useSelection();
  const [isOwn, setOwn] = useState(false);
  const thisMonth = monthUpTo(today);
  const months = { thisMonth, lastMonth: monthUpTo(addDays(thisMonth.from, -1)) };
  const monthNames = ['thisMonth', 'lastMonth'] as const;

  const dates = 'days' in period ? { from: addDays(today, 1 - period.days), to: today } : period;
  const preset =
    'days' in period
      ? LAST_DAYS.find((days) => days === period.days)
      : monthNames.find((name) => months[name].from === dates.from && months[name].to === dates.to);
  const chosen = isOwn ? OWN : String(preset ?? OWN);

  function choose(value: string | null): void {
    setOwn(value === OWN);
    const month = monthNames.find((name) => name === value);
    if (month) change({ ...months[month], days: '' });
    else if (value !== OWN) change({ days: Number(value), from: '', to: '' });
  }

  return (
    <>
      <Select
        className={classes.field}
        label={chart.period}
        data={[
          ...LAST_DAYS.map((days) => ({ value: String(days), label: chart.lastDays(days) })),
          ...monthNames.map((name) => ({ value: name, label: t[name] })),
          { value: OWN, label: t.ownDates },
        ]}
        maxDropdownHeight={300}
        value={chosen}
        onChange={choose}
      />
      {chosen === OWN && (
        <div className={classes.dates}>
          <DateFields dates={dates} />
        </div>
      )}
    </>
  );
}
