import { PasswordInput, Switch, Textarea, TextInput } from '@mantine/core';
import { useState, type ChangeEvent, type ReactNode } from 'react';
import { errorOf } from './faults.js';
import { labelsOf, MONOSPACE, objecting, type FieldProps } from './field-props.js';
import { useTexts } from './texts.js';

export function asText(value: unknown): string {
  return typeof value === 'string' ? value : (JSON.stringify(value) ?? '');
}

interface SecretInputProps {
  label?: string;
  value: string;
  error?: string;
  required?: boolean;
  placeholder?: string;
  onChange: (event: ChangeEvent<HTMLInputElement>) => void;
}

export function SecretInput(props: SecretInputProps): ReactNode {
  const t = useTexts();
  return (
    <PasswordInput
      // With "off", browsers would still fill in the member's own password.
      autoComplete="new-password"
      visibilityToggleButtonProps={{ 'aria-label': t.reveal }}
      {...props}
    />
  );
}

export function TextField(props: FieldProps): ReactNode {
  const { schema, value, onChange, faults, style } = props;
  const input = {
    ...labelsOf(props),
    value: asText(value),
    placeholder: asText(schema.default ?? ''),
    error: errorOf(faults),
    onChange: (event: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) =>
      onChange(event.target.value || undefined),
  };
  // A one-line input would drop the line breaks.
  const [hasLines] = useState(input.value.includes('\n'));
  if (hasLines || schema.format === 'multiline') {
    return <Textarea {...input} autosize minRows={2} maxRows={6} spellCheck={!style.isSecret} />;
  }
  if (style.isSecret && schema.format !== 'email') return <SecretInput {...input} />;
  return <TextInput {...input} autoComplete="off" />;
}

export function SwitchField({
  schema,
  label,
  hint,
  value,
  onChange,
  faults,
}: FieldProps): ReactNode {
  return (
    <Switch
      label={label}
      description={hint}
      checked={(value ?? schema.default) === true}
      error={errorOf(faults)}
      onChange={({ target }) => onChange(target.checked)}
    />
  );
}

export function JsonField(props: FieldProps): ReactNode {
  const t = useTexts();
  const [text, setText] = useState(JSON.stringify(props.value, null, 2) ?? '');
  const [objection, setObjection] = useState<string>();

  function read(typed: string): void {
    setText(typed);
    try {
      props.onChange(typed.trim() === '' ? undefined : JSON.parse(typed));
      setObjection(undefined);
    } catch (error) {
      setObjection(t.notJson(lineOf(error as SyntaxError)));
    }
  }

  return (
    <Textarea
      {...labelsOf(props)}
      ref={objecting(objection)}
      autosize
      minRows={3}
      maxRows={16}
      spellCheck={false}
      styles={MONOSPACE}
      value={text}
      error={objection ?? errorOf(props.faults)}
      onChange={({ target }) => read(target.value)}
    />
  );
}

/** The browser words the fault in English, and some say where it is. */
function lineOf({ message }: SyntaxError): number | undefined {
  return Number(/line (\d+)/.exec(message)?.[1]) || undefined;
}
