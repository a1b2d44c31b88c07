import { useQuery } from '@apollo/client/react';
import { Box, SegmentedControl, Table } from '@mantine/core';
import type { ReactNode } from 'react';
import { ReportGroupsDocument, type ReportGroupsQuery } from '../generated/graphql.js';
import { Section } from '../ui/page.js';
import { Loaded } from '../ui/states.js';
import { ListLink } from './charts.js';
import { useMeasureNames } from './measure-texts.js';
import { applying, MEASURES, type MeasureName, type Numbers } from './measures.js';
import classes from './reports.module.css';
import { DIMENSION_NAMES, DIMENSIONS, UNCACHED, useSelection } from './selection.js';
import { useDimensionHints, useDimensionNames, useGroupName, useTexts } from './texts.js';
import { useUnits } from './use-units.js';

const COLUMNS: MeasureName[] = [
  ...(['VISITS', 'AGENT_SHARE', 'HANDOFFS', 'FIRST_REPLY', 'TEAM_WAIT'] as const),
  ...(['BOOKINGS', 'CONFIRMATIONS', 'ORDERS', 'ORDER_VALUE', 'SCORE', 'CREDITS'] as const),
];

type Groups = ReportGroupsQuery['report']['groups'];

function Value(props: { name: MeasureName; group: Groups[number] }): ReactNode {
  const { unit, of } = MEASURES[props.name];
  const value = of(props.group.figures);
  const text = useUnits().write(unit, value);
  const to = useSelection().listAddress(props.name, { group: props.group.id });
  const hasVisits = value !== null && (value > 0 || unit === 'seconds');
  return hasVisits ? <ListLink to={to}>{text}</ListLink> : text;
}

function GroupRows({ groups, totals }: { groups: Groups; totals: Numbers }): ReactNode {
  const t = useTexts();
  const names = useMeasureNames();
  const groupName = useGroupName();
  const { by } = useSelection();
  const heading = useDimensionNames()[by];
  // No visit of a member's was finished by the agent alone.
  const columns = applying(COLUMNS, [totals]).filter(
    (name) => by !== 'MEMBER' || name !== 'AGENT_SHARE',
  );
  return (
    <Box className={classes.scroller} role="group" aria-label={t.by(heading)} tabIndex={0}>
      <Table className={classes.table} horizontalSpacing={6}>
        <Table.Thead>
          <Table.Tr>
            <Table.Th>{heading}</Table.Th>
            {columns.map((name) => (
              <Table.Th key={name}>{names[name]}</Table.Th>
            ))}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {groups.map((group) => (
            <Table.Tr key={group.id}>
              <Table.Th scope="row">{groupName(by, group)}</Table.Th>
              {columns.map((name) => (
                <Table.Td key={name}>
                  <Value name={name} group={group} />
                </Table.Td>
              ))}
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </Box>
  );
}

export function GroupTable({ totals }: { totals: Numbers }): ReactNode {
  const t = useTexts();
  const names = useDimensionNames();
  const hints = useDimensionHints();
  const { filter, by, change } = useSelection();
  const query = useQuery(ReportGroupsDocument, { variables: { filter, by }, ...UNCACHED });
  const picker = (
    <SegmentedControl
      size="xs"
      aria-label={t.groupBy}
      data={DIMENSION_NAMES.map((name) => ({
        value: DIMENSIONS[name].parameter,
        label: names[name],
      }))}
      value={DIMENSIONS[by].parameter}
      onChange={(value) => change({ by: value })}
    />
  );
  return (
    <Section title={t.compare} description={hints[by]} actions={picker}>
      <Loaded query={query}>
        {({ report }) => <GroupRows groups={report.groups} totals={totals} />}
      </Loaded>
    </Section>
  );
}
