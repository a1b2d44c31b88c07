import { Chip, Group, Select } from '@mantine/core';
import type { ReactNode } from 'react';
import { useCommonTexts } from '../i18n/common-texts.js';
import { errorOf } from './faults.js';
import { labelsOf, type FieldProps, type FormStyle } from './field-props.js';
import { FieldSet } from './parts.js';
import { asText } from './plain-fields.js';
import { ownValue } from './schema.js';
import { useValueNames } from './texts.js';

/** Mantine's options are texts, so each value goes as its JSON. */
function useOptions(values: unknown[], { wording }: FormStyle): { value: string; label: string }[] {
  const names = useValueNames();
  return [...new Set(values)].map((value) => {
    // A form without a wording has its operator's own values, which stay as they were written.
    const isNamed = wording !== undefined || typeof value === 'boolean';
    const name = isNamed ? ownValue(names, asText(value)) : undefined;
    return { value: JSON.stringify(value), label: name ?? asText(value) };
  });
}

export function ChoiceField(props: FieldProps): ReactNode {
  const { schema, isRequired, value = schema.default, onChange, faults, style } = props;
  const common = useCommonTexts();
  // A stored value that the schema does not list stays on offer.
  const values = [...(schema.enum ?? [true, false]), ...(value === undefined ? [] : [value])];
  return (
    <Select
      {...labelsOf(props)}
      data={useOptions(values, style)}
      clearable={!isRequired && schema.default === undefined}
      clearButtonProps={{ 'aria-label': common.clear }}
      value={JSON.stringify(value) ?? null}
      error={errorOf(faults)}
      onChange={(chosen) => onChange(chosen === null ? undefined : JSON.parse(chosen))}
    />
  );
}

export function ChoicesField(props: FieldProps): ReactNode {
  const { schema, label, hint, value = schema.default ?? [], onChange, faults, style } = props;
  const chosen = value as unknown[];
  const options = useOptions([...(schema.items?.enum ?? []), ...chosen], style);

  function choose(texts: string[]): void {
    const inOrder = options.filter((option) => texts.includes(option.value));
    const values = inOrder.map((option): unknown => JSON.parse(option.value));
    onChange(values.length > 0 ? values : undefined);
  }

  return (
    <FieldSet label={label} hint={hint} error={errorOf(faults)}>
      <Chip.Group multiple value={chosen.map((each) => JSON.stringify(each))} onChange={choose}>
        <Group gap={6}>
          {options.map((option) => (
            <Chip key={option.value} value={option.value} size="xs" radius="sm">
              {option.label}
            </Chip>
          ))}
        </Group>
      </Chip.Group>
    </FieldSet>
  );
}
