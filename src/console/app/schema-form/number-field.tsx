import { TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useLanguage } from '../i18n/language.js';
import { errorOf } from './faults.js';
import { labelsOf, objecting, type FieldProps } from './field-props.js';
import { asText } from './plain-fields.js';
import { useTexts } from './texts.js';

/** In Portuguese `1.500` is fifteen hundred, and would be read as one and a half. */
const MAY_BE_THOUSANDS = /^[1-9]\d{0,2}[.,]\d{3}$/;

/** Takes a decimal comma or point. What is no number stays a text. */
function readNumber(text: string, isWhole: boolean): number | string | undefined {
  const pattern = isWhole ? /^-?\d+$/ : /^-?\d+([.,]\d+)?$/;
  return pattern.test(text) ? Number(text.replace(',', '.')) : text || undefined;
}

export function NumberField(props: FieldProps): ReactNode {
  const { schema, value, onChange, faults, style } = props;
  const t = useTexts();
  const decimalMark = useLanguage().language === 'en' ? '.' : ',';
  const [text, setText] = useState(
    typeof value === 'number' ? String(value).replace('.', decimalMark) : asText(value),
  );
  const isWhole = schema.type === 'integer';
  const { minimum = -Infinity, maximum = Infinity } = schema;

  function objection(): string | undefined {
    if (MAY_BE_THOUSANDS.test(text.trim()) && !text.includes(decimalMark)) return t.noThousands;
    if (typeof value === 'number') {
      if (value < minimum) return t.atLeast(minimum);
      return value > maximum ? t.atMost(maximum) : undefined;
    }
    // A fixed value that was stored as a text is the server's to judge.
    if (value === undefined || style.takesTemplates) return undefined;
    return isWhole ? t.notWhole : t.notNumber;
  }

  return (
    <TextInput
      {...labelsOf(props)}
      ref={objecting(objection())}
      inputMode={minimum >= 0 && !style.takesTemplates ? 'decimal' : 'text'}
      placeholder={asText(schema.default ?? '')}
      value={text}
      error={errorOf(faults)}
      onChange={({ target }) => {
        setText(target.value);
        onChange(readNumber(target.value.trim(), isWhole));
      }}
    />
  );
}
