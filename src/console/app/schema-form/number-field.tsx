import type { ReactNode } from 'react';
import { NumberField } from '../ui/number-field.js';
import { errorOf } from './faults.js';
import { labelsOf, type FieldProps } from './field-props.js';
import { asText } from './plain-fields.js';

export function SchemaNumberField(props: FieldProps): ReactNode {
  const { schema, value, onChange, faults, style } = props;
  return (
    <NumberField
      {...labelsOf(props)}
      decimals={schema.type === 'integer' ? 0 : undefined}
      min={schema.minimum ?? -Infinity}
      max={schema.maximum}
      placeholder={asText(schema.default ?? '')}
      value={typeof value === 'number' ? value : asText(value) || null}
      error={errorOf(faults)}
      onChange={(number) => onChange(number ?? undefined)}
      onText={style.takesTemplates ? onChange : undefined}
    />
  );
}
