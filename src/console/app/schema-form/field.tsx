import { Input, Stack } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useCommonTexts } from '../i18n/common-texts.js';
import { ChoiceField, ChoicesField } from './choice-fields.js';
import { errorOf, faultsBelow, faultsOutside, type Fault } from './faults.js';
import type { FieldProps, FormStyle } from './field-props.js';
import { MapField } from './map-field.js';
import { SchemaNumberField } from './number-field.js';
import { AddButton, Advanced, FieldSet, Removable } from './parts.js';
import classes from './parts.module.css';
import { JsonField, SwitchField, TextField } from './plain-fields.js';
import {
  asObject,
  asSchema,
  ownValue,
  shapeOf,
  withValue,
  type FieldKind,
  type JsonObject,
  type Schema,
} from './schema.js';
import { useRows } from './use-rows.js';

export interface ObjectFieldsProps extends FormStyle {
  schema: Schema;
  /** Keys that the schema does not list are kept as they are. */
  value: JsonObject;
  onChange: (value: JsonObject) => void;
  /** Each is shown, on its field where it has one. */
  faults?: readonly Fault[];
  /** Keys to fold away, unless they are required. */
  advanced?: string[];
}

export function wordsFor(
  key: string,
  schema: Schema,
  { wording }: FormStyle,
): { label: string; hint?: string } {
  return wording?.(key) ?? { label: schema.title ?? key, hint: schema.description };
}

export function ObjectFields(props: ObjectFieldsProps): ReactNode {
  const { schema, value, onChange, faults = [], advanced = [], ...style } = props;
  const { properties = {}, required = [] } = schema;
  const keys = Object.keys(properties);
  const folded = keys.filter((key) => advanced.includes(key) && !required.includes(key));
  const strayError = errorOf(faultsOutside(faults, keys));

  function isCustomised(key: string): boolean {
    const isDefault = JSON.stringify(value[key]) === JSON.stringify(properties[key]?.default);
    return value[key] !== undefined && !isDefault;
  }

  const fieldFor = (key: string): ReactNode => (
    <Field
      key={key}
      {...wordsFor(key, asSchema(properties[key]), style)}
      schema={asSchema(properties[key])}
      isRequired={required.includes(key)}
      value={ownValue(value, key)}
      onChange={(changed) => onChange(withValue(value, key, changed))}
      faults={faultsBelow(faults, key)}
      style={style}
    />
  );

  return (
    <>
      {keys.filter((key) => !folded.includes(key)).map(fieldFor)}
      {folded.length > 0 && (
        <Advanced
          startsOpen={folded.some(isCustomised)}
          hasFault={folded.some((key) => faultsBelow(faults, key).length > 0)}
        >
          {folded.map(fieldFor)}
        </Advanced>
      )}
      {strayError && <Input.Error>{strayError}</Input.Error>}
    </>
  );
}

function GroupField(props: FieldProps): ReactNode {
  const { schema, label, hint, isLabelHidden, isRequired, value, onChange, faults, style } = props;
  // An optional object that is left blank asks for none of its parts.
  const isWanted = isRequired || value !== undefined;
  const fields = (
    <ObjectFields
      {...style}
      schema={isWanted ? schema : { ...schema, required: [] }}
      value={asObject(value)}
      onChange={(changed) => onChange(Object.keys(changed).length > 0 ? changed : undefined)}
      faults={faults}
    />
  );
  if (isLabelHidden) {
    return (
      <div role="group" aria-label={label} className={classes.itemFields}>
        {fields}
      </div>
    );
  }
  return (
    <FieldSet label={label} hint={hint}>
      <Stack gap="sm" className={classes.nested}>
        {fields}
      </Stack>
    </FieldSet>
  );
}

function ListField(props: FieldProps): ReactNode {
  const { schema, label, hint, isRequired, value, onChange, faults, style } = props;
  const common = useCommonTexts();
  const itemSchema = asSchema(schema.items);
  const initial = (value ?? schema.default ?? (isRequired ? [undefined] : [])) as unknown[];
  const list = useRows(initial, (items) => onChange(items.length > 0 ? items : undefined));
  const indexes = list.rows.map((_, index) => String(index));
  // An emptied list is left out, and its default items would come back unseen.
  const keepsOne = Array.isArray(schema.default) && schema.default.length > 0;
  const mayRemove = !keepsOne || list.rows.length > 1;

  return (
    <FieldSet label={label} hint={hint} error={errorOf(faultsOutside(faults, indexes))}>
      {list.rows.map(({ id, item }, index) => (
        <Removable
          key={id}
          about={`${label} ${index + 1}`}
          isBoxed={shapeOf(itemSchema, item).kind === 'group'}
          onRemove={mayRemove ? () => list.remove(id) : undefined}
        >
          <Field
            schema={itemSchema}
            label={`${label} ${index + 1}`}
            isLabelHidden
            isRequired
            value={item}
            onChange={(changed) => list.change(id, changed)}
            faults={faultsBelow(faults, String(index))}
            style={style}
          />
        </Removable>
      ))}
      {list.rows.length < (schema.maxItems ?? Infinity) && (
        <AddButton label={common.add} onClick={() => list.add(undefined)} />
      )}
    </FieldSet>
  );
}

const FIELDS: Record<FieldKind, (props: FieldProps) => ReactNode> = {
  text: TextField,
  number: SchemaNumberField,
  switch: SwitchField,
  choice: ChoiceField,
  choices: ChoicesField,
  list: ListField,
  group: GroupField,
  map: MapField,
  json: JsonField,
};

/** Some fields keep what is being typed, so give a new `key` along with another value. */
export function Field(props: FieldProps): ReactNode {
  // Chosen once, or a field could turn into another under the cursor.
  const [{ kind, schema }] = useState(() =>
    shapeOf(props.schema, props.value ?? props.schema.default ?? undefined),
  );
  const Drawn = FIELDS[kind];
  return <Drawn {...props} schema={schema} value={props.value ?? undefined} />;
}
