import { Button, Menu } from '@mantine/core';
import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { ShownActionFragment } from '../../../generated/graphql.js';
import { errorOf, faultsBelow, faultsOutside, type Fault } from '../../../schema-form/faults.js';
import { Field, wordsFor } from '../../../schema-form/field.js';
import { FieldSet, Removable } from '../../../schema-form/parts.js';
import { refined } from '../../../schema-form/schema-form.js';
import { asSchema, ownValue, withValue, type JsonObject } from '../../../schema-form/schema.js';
import { useInputWording } from '../../../schema-form/words/wording.js';
import { useTexts } from './texts.js';

interface Props {
  action: ShownActionFragment;
  value: JsonObject;
  onChange: (value: JsonObject) => void;
  faults: Fault[];
}

/** `config.inputs`: the action's inputs that the trigger fixes, or maps from its parameters. */
export function FixedInputs({ action, value, onChange, faults }: Props): ReactNode {
  const t = useTexts();
  const style = { wording: useInputWording(action.subtype ?? ''), takesTemplates: true };
  const { properties = {} } = refined(asSchema(action.inputs), { text: { format: 'multiline' } });
  const [shown, setShown] = useState(Object.keys(value));
  const settings = asSchema(action.configSchema).properties ?? {};
  // An input that has a setting of its own is fixed there.
  const open = Object.keys(properties).filter((key) => !shown.includes(key) && !(key in settings));
  if (shown.length === 0 && open.length === 0) return null;

  function remove(key: string): void {
    setShown(shown.filter((each) => each !== key));
    onChange(withValue(value, key, undefined));
  }

  return (
    <FieldSet
      label={t.fixedInputs}
      hint={t.fixedInputsHint}
      error={errorOf(faultsOutside(faults, shown))}
    >
      {shown.map((key) => {
        const schema = ownValue(properties, key) ?? {};
        const words = wordsFor(key, schema, style);
        return (
          <Removable key={key} about={words.label} isBoxed onRemove={() => remove(key)}>
            <Field
              {...words}
              schema={schema}
              isRequired={false}
              value={ownValue(value, key)}
              onChange={(changed) => onChange(withValue(value, key, changed))}
              faults={faultsBelow(faults, key)}
              style={style}
            />
          </Removable>
        );
      })}
      {open.length > 0 && (
        <Menu position="bottom-start">
          <Menu.Target>
            <Button variant="default" size="xs" leftSection={<Plus />} w="fit-content">
              {t.fixInput}
            </Button>
          </Menu.Target>
          <Menu.Dropdown>
            {open.map((key) => (
              <Menu.Item key={key} onClick={() => setShown([...shown, key])}>
                {wordsFor(key, properties[key] ?? {}, style).label}
              </Menu.Item>
            ))}
          </Menu.Dropdown>
        </Menu>
      )}
    </FieldSet>
  );
}
