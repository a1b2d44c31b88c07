import '@mantine/charts/styles.css';
import { BarChart } from '@mantine/charts';
import { Anchor, Box, Group, Stack, Table, Text, Title } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import { useFormats } from '../i18n/formats.js';
import { useTexts } from './texts.js';

const HEIGHT = 200;

interface DayChartProps<Name extends string> {
  title: string;
  days: ({ date: string } & Record<NoInfer<Name>, number>)[];
  /** Stacked, the first at the bottom. */
  series: { name: Name; label: string; color: string; total?: { text: string; to: string } }[];
  /** Where the things of one day are listed. */
  addressOf?: (date: string) => string;
  /** For counts, whose axis has no fractions. */
  isWhole?: boolean;
}

function DayTable<Name extends string>({
  title,
  days,
  series,
  addressOf,
}: DayChartProps<Name>): ReactNode {
  const t = useTexts();
  const format = useFormats();
  return (
    <Box
      mah={HEIGHT + 80}
      role="group"
      aria-label={title}
      tabIndex={0}
      style={{ overflow: 'auto' }}
    >
      <Table verticalSpacing={6} horizontalSpacing="xs" stickyHeader>
        <Table.Thead>
          <Table.Tr>
            <Table.Th>{t.day}</Table.Th>
            {series.map(({ name, label }) => (
              <Table.Th key={name} ta="right">
                {label}
              </Table.Th>
            ))}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {days.toReversed().map((day) => (
            <Table.Tr key={day.date}>
              <Table.Td>
                {addressOf ? (
                  <Anchor component={Link} to={addressOf(day.date)}>
                    {format.day(day.date)}
                  </Anchor>
                ) : (
                  format.day(day.date)
                )}
              </Table.Td>
              {series.map(({ name }) => (
                <Table.Td key={name} ta="right">
                  {format.number(day[name])}
                </Table.Td>
              ))}
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </Box>
  );
}

function Bars<Name extends string>({
  title,
  days,
  series,
  isWhole,
  addressOf,
}: DayChartProps<Name>): ReactNode {
  const format = useFormats();
  const navigate = useNavigate();
  const opening = addressOf && {
    cursor: 'pointer',
    onClick: (_bar: unknown, index: number) => void navigate(addressOf(days[index]?.date ?? '')),
  };
  return (
    <Box role="img" aria-label={title}>
      <BarChart
        h={HEIGHT}
        type="stacked"
        data={days.map((day) => ({ ...day, date: format.day(day.date) }))}
        dataKey="date"
        series={series.map(({ name, label, color }) => ({ name, label, color }))}
        barProps={opening}
        valueFormatter={format.number}
        maxBarWidth={36}
        tickLine="none"
        strokeDasharray={0}
        gridColor="var(--crivo-line)"
        barChartProps={{ margin: { top: 8, left: 10 } }}
        xAxisProps={{ minTickGap: 16, interval: 'equidistantPreserveStart' }}
        yAxisProps={{ width: 'auto', allowDecimals: !isWhole, niceTicks: 'snap125' }}
        // Keyboards and screen readers are served by the table.
        accessibilityLayer={false}
      />
    </Box>
  );
}

function Legend<Name extends string>({ series }: DayChartProps<Name>): ReactNode {
  return (
    <Group gap="4px 16px" justify="center">
      {series.map(({ name, label, color, total }) => (
        <Group key={name} gap={6}>
          <Box w={8} h={8} bdrs={2} bg={color} />
          {total ? (
            <Anchor
              component={Link}
              to={total.to}
              size="xs"
              c="dimmed"
              underline="always"
              data-quiet
            >
              {label}: {total.text}
            </Anchor>
          ) : (
            <Text size="xs" c="dimmed">
              {label}
            </Text>
          )}
        </Group>
      ))}
    </Group>
  );
}

/** A bar for each day, or the same numbers as a table. */
export function DayChart<Name extends string>(props: DayChartProps<Name>): ReactNode {
  const t = useTexts();
  const [isTable, { toggle }] = useDisclosure();
  const hasLegend = props.series.length > 1 || props.series[0]?.total !== undefined;
  return (
    <Stack gap="sm" miw={0}>
      <Group justify="space-between" align="baseline">
        <Title order={3}>{props.title}</Title>
        <Anchor component="button" type="button" size="xs" onClick={toggle}>
          {isTable ? t.asChart : t.asTable}
        </Anchor>
      </Group>
      {isTable ? <DayTable {...props} /> : <Bars {...props} />}
      {!isTable && hasLegend && <Legend {...props} />}
    </Stack>
  );
}
