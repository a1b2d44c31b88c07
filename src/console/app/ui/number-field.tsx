import { Button, Group, Text, TextInput, type TextInputProps } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { defineTexts } from '../i18n/define-texts.js';
import { useLanguage } from '../i18n/language.js';
import { readNumber, type Reading } from './read-number.js';

const useTexts = defineTexts({
  notNumber: ['Digite um número, como 1500 ou 1500,50.', 'Enter a number, as 1500 or 1500.50.'],
  notWhole: ['Digite um número inteiro.', 'Enter a whole number.'],
  tooPrecise: [
    (most: number) => `Use no máximo ${most} casas decimais.`,
    (most: number) => `Use at most ${most} decimal places.`,
  ],
  atLeast: [(limit: string) => `O mínimo é ${limit}.`, (limit: string) => `The least is ${limit}.`],
  atMost: [(limit: string) => `O máximo é ${limit}.`, (limit: string) => `The most is ${limit}.`],
  which: ['Qual número você quis dizer?', 'Which number did you mean?'],
  choose: ['Escolha o número que você quis dizer.', 'Choose the number that you meant.'],
});

export interface NumberFieldProps extends Omit<
  TextInputProps,
  'value' | 'onChange' | 'min' | 'max'
> {
  value: number | string | null;
  /** Null while it is blank or unreadable. An unreadable field holds its form back. */
  onChange: (value: number | null) => void;
  /** Takes what is no number, such as a template, which the field would otherwise refuse. */
  onText?: (text: string) => void;
  /** The most that it takes. Zero is for whole numbers. */
  decimals?: number;
  /** The decimals that a stored value always shows. */
  padding?: number;
  /** Zero, unless given. */
  min?: number;
  max?: number;
}

interface Typed {
  text: string;
  reading: Reading | null;
  /** What the form was given for it. Another value comes from outside, and replaces the text. */
  value: NumberFieldProps['value'];
}

/** The console's one number field. It never changes what was typed, and asks when in doubt. */
export function NumberField(props: NumberFieldProps): ReactNode {
  const { value, onChange, onText, error, decimals = Infinity, ...rest } = props;
  const { padding = 0, min = 0, max = Infinity, ...input } = rest;
  const t = useTexts();
  const { language } = useLanguage();
  const [lastTyped, setTyped] = useState<Typed | null>(null);
  const [isRefused, setRefused] = useState(false);
  const typed = lastTyped?.value === value ? lastTyped : null;
  if (lastTyped && !typed) setTyped(null);
  const reading = typed?.reading;
  const choices = reading && 'choices' in reading ? reading.choices : [];

  const write = (number: number, useGrouping = false): string =>
    number.toLocaleString(language, {
      useGrouping,
      minimumFractionDigits: padding,
      maximumFractionDigits: 20,
    });

  function type(text: string): void {
    const read = text.trim() ? readNumber(text, decimals, language === 'en' ? '.' : ',') : null;
    setRefused(false);
    if (onText && read && 'fault' in read) {
      setTyped({ text, reading: null, value: text.trim() });
      return onText(text.trim());
    }
    const number = read && 'value' in read ? read.value : null;
    setTyped({ text, reading: read, value: number });
    onChange(number);
  }

  function objection(): string | undefined {
    if (choices.length > 0) return t.choose;
    if (reading && 'fault' in reading) {
      if (decimals === 0) return t.notWhole;
      return reading.fault === 'tooPrecise' ? t.tooPrecise(decimals) : t.notNumber;
    }
    if (typeof value !== 'number') return undefined;
    if (value < min) return t.atLeast(write(min, true));
    return value > max ? t.atMost(write(max, true)) : undefined;
  }

  const question = choices.length > 0 && (
    <Group role="group" aria-label={t.which} gap={6} my={6}>
      <Text size="xs">{t.which}</Text>
      {choices.map((choice) => (
        <Button key={choice} size="compact-sm" variant="default" onClick={() => onChange(choice)}>
          {write(choice)}
        </Button>
      ))}
    </Group>
  );
  return (
    <TextInput
      inputMode={min < 0 || onText ? 'text' : decimals === 0 ? 'numeric' : 'decimal'}
      autoComplete="off"
      {...input}
      ref={(element) => element?.setCustomValidity(objection() ?? '')}
      value={typed?.text ?? (typeof value === 'number' ? write(value) : (value ?? ''))}
      // A number that is half typed is often wrong, so the objection waits for the submit.
      error={(isRefused && objection()) || error}
      inputContainer={(children) => (
        <>
          {children}
          {question}
        </>
      )}
      onChange={({ target }) => type(target.value)}
      onInvalid={(event) => {
        if (!objection()) return;
        // The browser's bubble would cover the question.
        event.preventDefault();
        event.currentTarget.focus();
        setRefused(true);
      }}
    />
  );
}

const MAX_REAIS = 20_000_000;

interface PriceFieldProps extends Omit<NumberFieldProps, 'value' | 'onText'> {
  /** In centavos, as is what `onChange` gets. */
  value: number | null;
}

export function PriceField({ value, onChange, ...props }: PriceFieldProps): ReactNode {
  return (
    <NumberField
      leftSection={<Text c="dimmed">R$</Text>}
      decimals={2}
      padding={2}
      max={MAX_REAIS}
      {...props}
      value={value === null ? null : value / 100}
      onChange={(reais) => onChange(reais === null ? null : Math.round(reais * 100))}
    />
  );
}
