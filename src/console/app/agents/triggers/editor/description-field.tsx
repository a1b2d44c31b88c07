import { Textarea } from '@mantine/core';
import type { ReactNode } from 'react';
import { objecting } from '../../../schema-form/field-props.js';
import classes from './editor.module.css';
import { useTexts } from './texts.js';

const LIMIT = 350;

/** As the server counts: an emoji, or a letter with its accent, is one character. */
const graphemes = new Intl.Segmenter('pt-BR', { granularity: 'grapheme' });

interface Props {
  value: string;
  onChange: (value: string) => void;
  error?: string;
}

export function DescriptionField({ value, onChange, error }: Props): ReactNode {
  const t = useTexts();
  const length = [...graphemes.segment(value)].length;
  const objection = length > LIMIT ? t.tooLong(LIMIT) : undefined;
  return (
    <Textarea
      ref={objecting(objection)}
      label={t.description}
      description={
        <span className={classes.counted}>
          {t.descriptionHint}
          <span data-over={objection && true}>{`${length}/${LIMIT}`}</span>
        </span>
      }
      required
      autosize
      minRows={2}
      maxRows={8}
      value={value}
      onChange={({ target }) => onChange(target.value)}
      error={objection ?? error}
    />
  );
}
