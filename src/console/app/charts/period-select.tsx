import { Select } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTexts } from './texts.js';

interface PeriodSelectProps {
  /** Numbers of calendar days, ending with today. Zero is all time. */
  periods: readonly number[];
  days: number;
  onChange: (days: number) => void;
}

export function PeriodSelect({ periods, days, onChange }: PeriodSelectProps): ReactNode {
  const t = useTexts();
  const choices = periods.map((each) => ({
    value: String(each),
    label: each === 0 ? t.anyTime : t.lastDays(each),
  }));
  return (
    <Select
      label={t.period}
      data={choices}
      value={String(days)}
      onChange={(value) => onChange(Number(value))}
    />
  );
}
