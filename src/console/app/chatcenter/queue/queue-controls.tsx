import { CloseButton, TextInput, UnstyledButton } from '@mantine/core';
import { Search } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCommonTexts } from '../../i18n/common-texts.js';
import classes from './queue.module.css';
import { QUEUES, useSelection, type QueueName } from './selection.js';
import { useQueueNames, useTexts } from './texts.js';
import type { Counts } from './use-queue.js';
import { useTyped } from './use-typed.js';

/** Where the API stops counting. */
const MANY = 1_000;

export function SearchBox(): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const { q, change } = useSelection();
  // Whoever searches is looking for someone, in whichever queue they are.
  const [text, setText] = useTyped(q, (next) =>
    change(q === '' && next !== '' ? { q: next, queue: 'all' } : { q: next }),
  );
  return (
    <TextInput
      role="searchbox"
      variant="filled"
      maxLength={200}
      aria-label={t.search}
      placeholder={t.searchHint}
      leftSection={<Search />}
      rightSection={
        text && <CloseButton size="sm" aria-label={common.clear} onClick={() => setText('')} />
      }
      value={text}
      onChange={(event) => setText(event.target.value)}
    />
  );
}

export function QueueTabs({ counts }: { counts?: Counts }): ReactNode {
  const t = useTexts();
  const names = useQueueNames();
  const { queue, change } = useSelection();
  return (
    <div className={classes.tabs} role="group" aria-label={t.queues}>
      {(Object.keys(QUEUES) as QueueName[]).map((name) => {
        const counted = QUEUES[name].count;
        const count = (counted && counts?.[counted]) ?? 0;
        return (
          <UnstyledButton
            key={name}
            className={classes.tab}
            aria-pressed={name === queue}
            onClick={() => change({ queue: name })}
          >
            {names[name]} {count > 0 && <strong>{count < MANY ? count : `${MANY - 1}+`}</strong>}
          </UnstyledButton>
        );
      })}
    </div>
  );
}
