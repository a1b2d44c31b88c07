import { NumberInput, type NumberInputProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { useLanguage } from '../i18n/language.js';

/** What a `NumberInput` holds: a text while it is empty or half typed. */
export type Typed = number | string;

export function amountOf(typed: Typed): number | null {
  return typed === '' ? null : Number(typed);
}

/** Reads numbers as the member's language writes them: in Portuguese, `1.000` is a thousand. */
export function CreditsInput(props: NumberInputProps): ReactNode {
  const [thousands, decimal] = useLanguage().language === 'en' ? [',', '.'] : ['.', ','];
  return (
    <NumberInput
      hideControls
      allowNegative={false}
      thousandSeparator={thousands}
      decimalSeparator={decimal}
      allowedDecimalSeparators={[decimal]}
      {...props}
    />
  );
}
