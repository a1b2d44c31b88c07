import { Button, Group, Select, Stack } from '@mantine/core';
import { ListFilter } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { PeriodFields } from './period-fields.js';
import classes from './reports.module.css';
import { DIMENSION_NAMES, DIMENSIONS, useSelection } from './selection.js';
import { useDimensionNames, useTexts } from './texts.js';
import { useChoices } from './use-choices.js';

const CLEARED = Object.fromEntries(
  Object.values(DIMENSIONS).map(({ parameter }) => [parameter, '']),
);

function GroupFields(): ReactNode {
  const t = useTexts();
  const names = useDimensionNames();
  const choices = useChoices();
  const { address, change } = useSelection();
  return DIMENSION_NAMES.map((by) => {
    const { parameter } = DIMENSIONS[by];
    const id = address.get(parameter) ?? '';
    const data = [{ value: '', label: t.all }, ...choices.of(by)];
    if (!data.some(({ value }) => value === id)) {
      data.push({ value: id, label: choices.nameOf(by, id) });
    }
    return (
      <Select
        key={by}
        className={classes.field}
        label={names[by]}
        data={data}
        comboboxProps={{ width: 260, position: 'bottom-start' }}
        value={id}
        onChange={(value) => change({ [parameter]: value ?? '' })}
      />
    );
  });
}

/** The filters are folded until they are wanted, but never while one applies. */
export function FilterBar(): ReactNode {
  const t = useTexts();
  const { filtered, change } = useSelection();
  const isFiltered = filtered.length > 0;
  const [isAsked, setAsked] = useState(isFiltered);
  return (
    <Stack gap="sm">
      <Group gap="sm" align="flex-start">
        <PeriodFields />
        <Button
          className={classes.besideFields}
          variant="default"
          leftSection={<ListFilter />}
          aria-expanded={isFiltered ? undefined : isAsked}
          onClick={() => (isFiltered ? change(CLEARED) : setAsked(!isAsked))}
        >
          {isFiltered ? t.clear : t.filters}
        </Button>
      </Group>
      {(isAsked || isFiltered) && (
        <Group gap="sm">
          <GroupFields />
        </Group>
      )}
    </Stack>
  );
}
