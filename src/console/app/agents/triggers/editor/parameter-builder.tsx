import { Checkbox, Grid, Select, TagsInput, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { objecting } from '../../../schema-form/field-props.js';
import { AddButton, Removable } from '../../../schema-form/parts.js';
import { useRows } from '../../../schema-form/use-rows.js';
import {
  BLANK_PARAMETER,
  PARAMETER_TYPES,
  toParameters,
  toSchema,
  type Parameter,
} from './parameters.js';
import { useTexts } from './texts.js';

interface FieldsProps {
  label: string;
  value: Parameter;
  isRepeated: boolean;
  onChange: (changes: Partial<Parameter>) => void;
}

function ParameterFields({ label, value, isRepeated, onChange }: FieldsProps): ReactNode {
  const t = useTexts();
  const objection = isRepeated ? t.repeatedName : undefined;
  return (
    <Grid role="group" aria-label={label} gap="xs">
      <Grid.Col span={{ base: 12, xs: 7 }}>
        <TextInput
          ref={objecting(objection)}
          label={t.parameterName}
          required
          autoComplete="off"
          value={value.name}
          onChange={({ target }) => onChange({ name: target.value })}
          error={objection}
        />
      </Grid.Col>
      <Grid.Col span={{ base: 12, xs: 5 }}>
        <Select
          label={t.parameterType}
          data={PARAMETER_TYPES.map((type) => ({ value: type, label: t[type] }))}
          value={value.type}
          onChange={(type) => type && onChange({ type })}
        />
      </Grid.Col>
      {value.type === 'choice' && (
        <Grid.Col span={12}>
          <TagsInput
            label={t.options}
            description={t.optionsHint}
            required={value.options.length === 0}
            splitChars={[]}
            value={value.options}
            onChange={(options) => onChange({ options })}
          />
        </Grid.Col>
      )}
      <Grid.Col span={{ base: 12, xs: 'auto' }}>
        <TextInput
          label={t.meaning}
          value={value.description}
          onChange={({ target }) => onChange({ description: target.value })}
        />
      </Grid.Col>
      <Grid.Col span="content" style={{ alignSelf: 'flex-end' }}>
        <Checkbox
          label={t.isRequired}
          py={8}
          checked={value.isRequired}
          onChange={({ target }) => onChange({ isRequired: target.checked })}
        />
      </Grid.Col>
    </Grid>
  );
}

interface Props {
  value: unknown;
  onChange: (schema: unknown) => void;
}

export function ParameterBuilder({ value, onChange }: Props): ReactNode {
  const t = useTexts();
  const list = useRows(toParameters(value), (parameters) => onChange(toSchema(parameters)));
  const names = list.rows.map(({ item }) => item.name.trim());
  return (
    <>
      {list.rows.map(({ id, item }, index) => (
        <Removable key={id} about={t.parameter(index + 1)} isBoxed onRemove={() => list.remove(id)}>
          <ParameterFields
            label={t.parameter(index + 1)}
            value={item}
            isRepeated={item.name !== '' && names.indexOf(item.name.trim()) < index}
            onChange={(changes) => list.change(id, { ...item, ...changes })}
          />
        </Removable>
      ))}
      <AddButton label={t.addParameter} onClick={() => list.add(BLANK_PARAMETER)} />
    </>
  );
}
