import { Select, SimpleGrid } from '@mantine/core';
import type { ReactNode } from 'react';
import { useAgentChoices } from '../agents/agent-choices.js';
import { OUTPUT_KINDS } from '../agents/guardrails/checks.js';
import { PeriodSelect } from '../charts/period-select.js';
import { useCommonTexts } from '../i18n/common-texts.js';
import { useGuardrailNames, useOutcomeNames } from '../i18n/guardrail-texts.js';
import { OUTCOMES, PERIODS, SHOWS, type Filters } from './filters.js';
import { useTexts } from './texts.js';

interface FilterBarProps {
  filters: Filters;
  onChange: (filters: Partial<Filters>) => void;
}

export function FilterBar({ filters, onChange }: FilterBarProps): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const checkNames = useGuardrailNames();
  const outcomeNames = useOutcomeNames();
  const any = { value: '', label: t.any };
  const selects = [
    { name: 'show', label: t.show, data: SHOWS.map((value) => ({ value, label: t[value] })) },
    { name: 'agent', label: common.agent, data: [any, ...useAgentChoices()] },
    {
      name: 'check',
      label: t.check,
      data: [any, ...OUTPUT_KINDS.map((value) => ({ value, label: checkNames[value] }))],
    },
    {
      name: 'outcome',
      label: t.outcome,
      data: [any, ...OUTCOMES.map((value) => ({ value, label: outcomeNames[value] }))],
    },
  ] as const;

  return (
    <SimpleGrid role="group" aria-label={t.filters} cols={{ base: 2, sm: 5 }} spacing="xs">
      {selects.map(({ name, label, data }) => (
        <Select<string>
          key={name}
          label={label}
          data={data}
          maxDropdownHeight={400}
          styles={{ input: { textOverflow: 'ellipsis' } }}
          value={filters[name]}
          onChange={(value) => onChange({ [name]: value })}
        />
      ))}
      <PeriodSelect periods={PERIODS} days={filters.days} onChange={(days) => onChange({ days })} />
    </SimpleGrid>
  );
}
