import { Group, Text } from '@mantine/core';
import { Settings2 } from 'lucide-react';
import { useEffect, type HTMLAttributes, type ReactNode } from 'react';
import type { FilledRepliesQuery } from '../generated/graphql.js';
import classes from './picker.module.css';
import { useTexts } from './texts.js';

export type FilledReply = FilledRepliesQuery['savedReplies']['nodes'][number];

interface PickerProps {
  id: string;
  heading: string;
  replies: FilledReply[];
  /** The place after the last reply is the way to manage them. */
  active: number;
  onPick: (place: number) => void;
}

export function Picker({ id, heading, replies, active, onPick }: PickerProps): ReactNode {
  const t = useTexts();
  useEffect(() => {
    document.getElementById(`${id}-${active}`)?.scrollIntoView({ block: 'nearest' });
  }, [id, active]);

  const optionAt = (place: number): HTMLAttributes<HTMLElement> => ({
    id: `${id}-${place}`,
    role: 'option',
    'aria-selected': place === active,
    className: classes.option,
    onClick: () => onPick(place),
  });

  return (
    // The focus stays in the field, which would otherwise close this before the click.
    <div className={classes.picker} onMouseDown={(event) => event.preventDefault()}>
      <div className={classes.heading}>
        <span role="status">{heading}</span>
        <Text span inherit visibleFrom="sm">
          {t.keys}
        </Text>
      </div>
      <div id={id} role="listbox" aria-label={t.title} tabIndex={0} className={classes.options}>
        {replies.map(({ id: key, shortcut, filledText }, place) => (
          <div key={key} {...optionAt(place)}>
            <Text fw={600} truncate>
              /{shortcut}
            </Text>
            <Text size="xs" lineClamp={2}>
              {filledText}
            </Text>
          </div>
        ))}
        <div className={classes.last}>
          <Group gap={8} {...optionAt(replies.length)}>
            <Settings2 /> {t.manage}
          </Group>
        </div>
      </div>
    </div>
  );
}
