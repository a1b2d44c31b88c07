import { SegmentedControl } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { ObjectFields, wordsFor, type ObjectFieldsProps } from './field.js';
import { ownValue, type JsonObject, type Schema } from './schema.js';
import { useVariantNames } from './texts.js';

function firstKeyOf({ properties = {} }: Schema): string {
  return Object.keys(properties)[0] ?? '';
}

/** For an object that takes one of several forms. What was typed into each one is kept. */
function Variants({ variants, ...props }: ObjectFieldsProps & { variants: Schema[] }): ReactNode {
  const names = useVariantNames();
  const [picked, setPicked] = useState(0);
  const [setAside, setSetAside] = useState<Record<number, JsonObject>>({});
  const filled = variants.findIndex((variant) => firstKeyOf(variant) in props.value);
  const current = filled === -1 ? picked : filled;

  function pick(index: number): void {
    setSetAside({ ...setAside, [current]: props.value });
    setPicked(index);
    props.onChange(setAside[index] ?? {});
  }

  const options = variants.map((variant, index) => ({
    value: String(index),
    label:
      ownValue(names, firstKeyOf(variant)) ?? wordsFor(firstKeyOf(variant), variant, props).label,
  }));
  return (
    <>
      <SegmentedControl
        data={options}
        value={String(current)}
        onChange={(index) => pick(Number(index))}
      />
      <ObjectFields key={current} {...props} schema={variants[current] ?? {}} />
    </>
  );
}

/** The fields of an object's JSON Schema, to stand in a `Stack`. Another schema needs a new `key`. */
export function SchemaForm(props: ObjectFieldsProps): ReactNode {
  const { anyOf, properties } = props.schema;
  return anyOf && !properties ? (
    <Variants {...props} variants={anyOf} />
  ) : (
    <ObjectFields {...props} />
  );
}

/** Adds what a published schema leaves unsaid about some of its fields. */
export function refined(schema: Schema, additions: Record<string, Schema>): Schema {
  const fields = Object.entries(schema.properties ?? {}).map(([key, field]): [string, Schema] => [
    key,
    { ...field, ...ownValue(additions, key) },
  ]);
  return {
    ...schema,
    anyOf: schema.anyOf?.map((variant) => refined(variant, additions)),
    properties: schema.properties && Object.fromEntries(fields),
  };
}
