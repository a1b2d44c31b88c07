import {
  ActionIcon,
  Autocomplete,
  Button,
  Pill,
  Popover,
  Select,
  SimpleGrid,
  Stack,
  Text,
  TextInput,
} from '@mantine/core';
import { ListFilter } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAgentChoices } from '../../agents/agent-choices.js';
import { useCommonTexts } from '../../i18n/common-texts.js';
import { useFormats } from '../../i18n/formats.js';
import { isDay, NO_FILTERS, useSelection } from './selection.js';
import { useTagChoices } from './tags.js';
import { useTexts } from './texts.js';
import { useTyped } from './use-typed.js';

function DayField({ name }: { name: 'from' | 'to' }): ReactNode {
  const t = useTexts();
  const { [name]: day, change } = useSelection();
  const [typed, setTyped] = useTyped(day, (next) => {
    if (next === '' || isDay(next)) change({ [name]: next });
  });
  return (
    <TextInput
      type="date"
      label={t[name]}
      max="2999-12-31"
      value={typed}
      onChange={(event) => setTyped(event.target.value)}
    />
  );
}

function FilterFields(): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const agents = useAgentChoices();
  const tags = useTagChoices();
  const { agent, tag, isFiltered, change } = useSelection();
  const [typedTag, setTypedTag] = useTyped(tag, (next) => change({ tag: next }));
  const comboboxProps = { withinPortal: false };
  return (
    <Stack gap="sm">
      <Select
        label={common.agent}
        data={[{ value: '', label: common.allAgents }, ...agents]}
        value={agent}
        onChange={(next) => change({ agent: next ?? '' })}
        comboboxProps={comboboxProps}
      />
      <Autocomplete
        label={t.tag}
        placeholder={t.anyTag}
        data={tags.matching(typedTag)}
        filter={({ options }) => options}
        value={typedTag}
        onChange={setTypedTag}
        comboboxProps={comboboxProps}
      />
      <div>
        <SimpleGrid cols={2} spacing="xs">
          <DayField name="from" />
          <DayField name="to" />
        </SimpleGrid>
        <Text size="xs" c="dimmed" mt={4}>
          {t.daysHint}
        </Text>
      </div>
      <Button variant="default" disabled={!isFiltered} onClick={() => change(NO_FILTERS)}>
        {t.clearFilters}
      </Button>
    </Stack>
  );
}

export function Filters(): ReactNode {
  const t = useTexts();
  const { isFiltered } = useSelection();
  return (
    <Popover position="bottom-end" shadow="md" width={352} trapFocus returnFocus>
      <Popover.Target>
        <ActionIcon
          variant={isFiltered ? 'filled' : 'subtle'}
          color={isFiltered ? undefined : 'gray'}
          aria-label={t.filters}
        >
          <ListFilter />
        </ActionIcon>
      </Popover.Target>
      <Popover.Dropdown>
        <FilterFields />
      </Popover.Dropdown>
    </Popover>
  );
}

function FilterPill({ label, clears }: { label: string; clears: object }): ReactNode {
  const t = useTexts();
  const { change } = useSelection();
  return (
    <Pill
      bg="var(--crivo-selected)"
      withRemoveButton
      removeButtonProps={{ 'aria-label': t.removeFilter(label), 'aria-hidden': false, tabIndex: 0 }}
      onRemove={() => change(clears)}
    >
      {label}
    </Pill>
  );
}

function AgentPill({ id }: { id: string }): ReactNode {
  const common = useCommonTexts();
  const name = useAgentChoices().find(({ value }) => value === id)?.label ?? '…';
  return <FilterPill label={`${common.agent}: ${name}`} clears={{ agent: '' }} />;
}

/** Says why the list is short, while the filters' fields are closed. */
export function ActiveFilters(): ReactNode {
  const t = useTexts();
  const formats = useFormats();
  const { agent, tag, filter, isFiltered } = useSelection();
  if (!isFiltered) return null;

  // Noon with no zone is that same day wherever the browser is.
  const [from, to] = [filter.from, filter.to].map((day) => day && formats.date(`${day}T12:00`));
  function period(): string | undefined {
    if (from && to) return from === to ? from : `${from} – ${to}`;
    return from ? t.since(from) : to ? t.until(to) : undefined;
  }
  const days = period();
  return (
    <Pill.Group gap={6} role="group" aria-label={t.activeFilters}>
      {agent && <AgentPill id={agent} />}
      {tag && <FilterPill label={`${t.tag}: ${tag}`} clears={{ tag: '' }} />}
      {days && <FilterPill label={days} clears={{ from: '', to: '' }} />}
    </Pill.Group>
  );
}
