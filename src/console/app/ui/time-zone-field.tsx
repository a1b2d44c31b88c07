import { Select, type SelectProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { defineTexts } from '../i18n/define-texts.js';
import { searchIn } from './option-search.js';

const useTexts = defineTexts({ none: ['Nenhum fuso com esse nome', 'No zone has that name'] });

/** One for each of the country's offsets, listed first. */
const BRAZILIAN_ZONES = new Map([
  ['America/Sao_Paulo', 'Brasília, São Paulo (GMT-3)'],
  ['America/Manaus', 'Manaus, Cuiabá (GMT-4)'],
  ['America/Rio_Branco', 'Rio Branco (GMT-5)'],
  ['America/Noronha', 'Fernando de Noronha (GMT-2)'],
]);

const searchZones = searchIn(({ label, value }) => `${label} ${value}`);

export function TimeZoneField(props: SelectProps & { value: string }): ReactNode {
  // The stored zone may be an alias that this browser does not list.
  const zones = [...BRAZILIAN_ZONES.keys(), props.value, ...Intl.supportedValuesOf('timeZone')];
  const data = [...new Set(zones)].map((value) => ({
    value,
    label: BRAZILIAN_ZONES.get(value) ?? value.replaceAll('_', ' '),
  }));
  return (
    <Select
      searchable
      data={data}
      filter={searchZones}
      limit={50}
      nothingFoundMessage={useTexts().none}
      onFocus={({ target }) => target.select()}
      {...props}
    />
  );
}
