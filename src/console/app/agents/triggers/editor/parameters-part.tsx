import { Input, SegmentedControl, Stack } from '@mantine/core';
import { useRef, useState, type ReactNode } from 'react';
import type { ShownActionFragment } from '../../../generated/graphql.js';
import { errorOf, type Fault } from '../../../schema-form/faults.js';
import { FormPart } from '../../../schema-form/parts.js';
import { JsonField } from '../../../schema-form/plain-fields.js';
import { asSchema } from '../../../schema-form/schema.js';
import { useInputWording } from '../../../schema-form/words/wording.js';
import { ParameterBuilder } from './parameter-builder.js';
import { fitsFields } from './parameters.js';
import { useTexts } from './texts.js';

interface Props {
  action: ShownActionFragment;
  value: unknown;
  onChange: (parameters: unknown) => void;
  faults: Fault[];
}

function useHint(action: ShownActionFragment): string {
  const t = useTexts();
  const wording = useInputWording(action.subtype ?? '');
  if (action.inputs === null) return `${t.parametersHint} ${t.placeholders}`;
  const keys = Object.keys(asSchema(action.inputs).properties ?? {});
  const labels = keys.map((key) => wording(key)?.label ?? key).join(', ');
  return labels === '' ? t.parametersHint : `${t.parametersHint} ${t.ownInputs(labels)}`;
}

export function ParametersPart({ action, value, onChange, faults }: Props): ReactNode {
  const t = useTexts();
  const fits = fitsFields(value);
  const [mode, setMode] = useState(fits ? 'fields' : 'schema');
  const editor = useRef<HTMLDivElement>(null);

  /** Half-written JSON, or two parameters of one name, would not survive the switch. */
  function switchTo(chosen: string): void {
    const invalid = editor.current?.querySelector<HTMLInputElement>(':invalid');
    if (invalid) invalid.reportValidity();
    else setMode(chosen);
  }

  const modes = [
    { value: 'fields', label: t.asFields, disabled: !fits },
    { value: 'schema', label: t.schema },
  ];
  return (
    <FormPart
      title={t.parameters}
      hint={useHint(action)}
      aside={<SegmentedControl size="xs" data={modes} value={mode} onChange={switchTo} />}
    >
      <Stack ref={editor} gap="xs">
        {mode === 'fields' ? (
          <>
            <ParameterBuilder value={value} onChange={onChange} />
            {faults.length > 0 && <Input.Error>{errorOf(faults)}</Input.Error>}
          </>
        ) : (
          <JsonField
            schema={{}}
            label={t.schema}
            hint={fits ? undefined : t.schemaOnly}
            isLabelHidden
            isRequired={false}
            value={value}
            onChange={onChange}
            faults={faults}
            style={{}}
          />
        )}
      </Stack>
    </FormPart>
  );
}
