import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { ShownMessageFragment } from '../generated/graphql.js';
import { plainText } from './message-text.js';
import { useQuoteHeadings, useTexts } from './texts.js';
import classes from './timeline.module.css';

export function Quote({ quote }: Pick<ShownMessageFragment, 'quote'>): ReactNode {
  const t = useTexts();
  const headings = useQuoteHeadings();
  if (!quote) return null;
  const { author, text, isRedacted } = quote;
  return (
    <blockquote className={classes.quote}>
      <b>{author ? headings[author] : text ? t.unverifiedQuote : t.unknownQuote}</b>
      {isRedacted && <i>{t.redacted}</i>}
      {text && (
        <Text inherit lineClamp={6} title={text}>
          {plainText({ text, author })}
        </Text>
      )}
    </blockquote>
  );
}

export function Reactions({ reactions }: Pick<ShownMessageFragment, 'reactions'>): ReactNode {
  const t = useTexts();
  if (reactions.length === 0) return null;
  return (
    <div className={classes.small}>
      {reactions.map(({ author, emoji }) => (
        <span key={author} className={classes.reaction}>
          <Text span>{emoji}</Text> {author === 'CONTACT' ? t.contactReacted : t.teamReacted}
        </span>
      ))}
    </div>
  );
}
