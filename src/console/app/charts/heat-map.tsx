import { Stack, Title } from '@mantine/core';
import { useMediaQuery } from '@mantine/hooks';
import type { KeyboardEvent, ReactNode } from 'react';
import { Link } from 'react-router';
import classes from './heat-map.module.css';

const LEVELS = 4;
const COMPACT = new Intl.NumberFormat('en', { notation: 'compact' });
const STEPS: Record<string, [rows: number, columns: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

interface Cell {
  value: number;
  label: string;
  to: string;
}

interface HeatMapProps {
  title: string;
  /** Each with its 24 hours. */
  days: { name: string; hours: Cell[] }[];
}

/** The map is one stop for Tab, and the arrows move within it. */
function moveFocus(event: KeyboardEvent<HTMLTableElement>): void {
  const step = STEPS[event.key];
  const cell = (event.target as HTMLElement).closest('td');
  if (!step || !cell) return;
  event.preventDefault();
  const row = (cell.parentElement as HTMLTableRowElement).rowIndex + step[0];
  event.currentTarget.rows[row]?.cells[cell.cellIndex + step[1]]?.querySelector('a')?.focus();
}

/** The week's hours, darker where there is more. On a narrow screen the days run across. */
export function HeatMap({ title, days }: HeatMapProps): ReactNode {
  const isNarrow = useMediaQuery('(max-width: 62em)', false, { getInitialValueInEffect: false });
  const peak = days.flatMap(({ hours }) => hours).reduce((a, b) => (b.value > a.value ? b : a));
  const allHours = Array.from({ length: 24 }, (_, hour) => hour);
  const busy = allHours.filter((hour) => days.some(({ hours }) => hours[hour]?.value));
  const hours = isNarrow ? allHours.slice(busy[0], (busy.at(-1) ?? 0) + 1) : allHours;
  const dayNames = days.map(({ name }) => name.slice(0, 3));
  const hourNames = hours.map((hour) => `${hour}h`);
  const [columns, rowNames] = isNarrow ? [dayNames, hourNames] : [hourNames, dayNames];
  const rows = isNarrow
    ? hours.map((hour) => days.flatMap((day) => day.hours[hour] ?? []))
    : days.map((day) => day.hours);

  return (
    <Stack gap="sm">
      <Title order={3}>{title}</Title>
      <table aria-label={title} className={classes.map} onKeyDown={moveFocus}>
        <thead>
          <tr>
            <td />
            {columns.map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((cells, index) => (
            <tr key={rowNames[index]}>
              <th scope="row">{rowNames[index]}</th>
              {cells.map((cell) => (
                <td key={cell.to}>
                  <Link
                    to={cell.to}
                    aria-label={cell.label}
                    title={cell.label}
                    tabIndex={cell === peak ? 0 : -1}
                    data-level={Math.ceil((LEVELS * cell.value) / peak.value)}
                  >
                    {cell.value > 0 && COMPACT.format(cell.value)}
                  </Link>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Stack>
  );
}
