import { UnstyledButton } from '@mantine/core';
import type { ReactNode } from 'react';
import type { ShownMessageFragment } from '../generated/graphql.js';
import { useTexts as useOrderTexts } from '../orders/texts.js';
import { CodeBlock } from '../ui/copy.js';
import { Attachment } from './attachment.js';
import { MessageText, OutsideLink } from './message-text.js';
import { useMediaNames, useTexts } from './texts.js';
import classes from './timeline.module.css';

interface MessageContentProps {
  message: ShownMessageFragment;
  /** Makes the options buttons, for whoever plays the contact. */
  onPick?: (title: string) => void;
}

export function MessageContent({
  message: { text, content, isRating, author },
  onPick,
}: MessageContentProps): ReactNode {
  const t = useTexts();
  const mediaNames = useMediaNames();
  const { pix } = useOrderTexts();

  switch (content?.__typename) {
    case 'OptionsContent':
      // The team knows the scale, and it would fill half the screen after each visit.
      if (isRating) return <MessageText text={content.body} author={author} />;
      return (
        <>
          <MessageText text={content.body} author={author} />
          {content.options.map(({ title, description }) => {
            const label = (
              <>
                {title}
                {description && <span className={classes.small}>{description}</span>}
              </>
            );
            return onPick ? (
              <UnstyledButton
                key={title}
                className={classes.option}
                fz="sm"
                onClick={() => onPick(title)}
              >
                {label}
              </UnstyledButton>
            ) : (
              <div key={title} className={classes.option}>
                {label}
              </div>
            );
          })}
        </>
      );
    case 'MediaContent':
      return (
        <>
          <OutsideLink href={content.url}>
            {content.fileName ?? mediaNames[content.mediaType]}
          </OutsideLink>
          <MessageText text={content.caption ?? ''} author={author} />
        </>
      );
    case 'AttachmentContent':
      return (
        <>
          <Attachment content={content} />
          <MessageText text={text} author={author} />
        </>
      );
    case 'LocationContent':
      return (
        <>
          <MessageText text={text} author={author} />
          <OutsideLink
            href={`https://www.openstreetmap.org/?mlat=${content.latitude}&mlon=${content.longitude}`}
          >
            {t.map}
          </OutsideLink>
        </>
      );
    case 'TemplateContent':
      return (
        <>
          <div className={classes.small}>{t.template(content.templateName)}</div>
          <MessageText text={text} author={author} />
        </>
      );
    case 'PixContent':
      return <CodeBlock label={pix} value={text} />;
    case 'ChoiceContent':
      return (
        <>
          <MessageText text={text} author={author} />
          {text !== content.title && <div className={classes.small}>{t.picked(content.title)}</div>}
        </>
      );
    default:
      return <MessageText text={text} author={author} />;
  }
}
