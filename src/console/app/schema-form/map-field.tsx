import { SimpleGrid, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useCommonTexts } from '../i18n/common-texts.js';
import { errorOf, faultsBelow, faultsOutside } from './faults.js';
import { objecting, type FieldProps } from './field-props.js';
import { AddButton, FieldSet, Removable } from './parts.js';
import { asText, SecretInput } from './plain-fields.js';
import { asObject } from './schema.js';
import { useTexts } from './texts.js';
import { useRows } from './use-rows.js';

type Entry = [key: string, value: unknown];

const BLANK: Entry = ['', ''];

export function MapField(props: FieldProps): ReactNode {
  const { label, hint, isRequired, value, onChange, faults, style } = props;
  const t = useTexts();
  const common = useCommonTexts();
  const given = Object.entries(asObject(value));
  const list = useRows(given.length === 0 && isRequired ? [BLANK] : given, (entries) => {
    const named = entries.filter(([key]) => key !== '');
    onChange(named.length > 0 ? Object.fromEntries(named) : undefined);
  });
  const keys = list.rows.map(({ item: [key] }) => key);
  const ValueInput = style.isSecret ? SecretInput : TextInput;

  return (
    <FieldSet label={label} hint={hint} error={errorOf(faultsOutside(faults, keys))}>
      {list.rows.map(({ id, item: [key, text] }, index) => {
        const about = `${label} ${index + 1}`;
        const objection = key !== '' && keys.indexOf(key) < index ? t.repeatedName : undefined;
        return (
          <Removable key={id} about={about} onRemove={() => list.remove(id)}>
            <SimpleGrid cols={2} spacing="xs">
              <TextInput
                ref={objecting(objection)}
                aria-label={`${about}: ${common.name}`}
                placeholder={common.name}
                autoComplete="off"
                required={text !== ''}
                value={key}
                error={objection ?? errorOf(faultsBelow(faults, key))}
                onChange={({ target }) => list.change(id, [target.value, text])}
              />
              <ValueInput
                aria-label={`${about}: ${t.value}`}
                placeholder={t.value}
                value={asText(text)}
                onChange={({ target }) => list.change(id, [key, target.value])}
              />
            </SimpleGrid>
          </Removable>
        );
      })}
      <AddButton label={common.add} onClick={() => list.add(BLANK)} />
    </FieldSet>
  );
}
