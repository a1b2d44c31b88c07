import {
  ActionIcon,
  Autocomplete,
  Button,
  CloseButton,
  Popover,
  Select,
  Stack,
  TextInput,
  UnstyledButton,
} from '@mantine/core';
import { useDebouncedCallback } from '@mantine/hooks';
import { ListFilter, Search } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useAgentChoices } from '../../agents/agent-choices.js';
import { useCommonTexts } from '../../i18n/common-texts.js';
import { HANDOFF_TAG, UNDELIVERED_TAG } from '../../timeline/team-notes.js';
import classes from './queue.module.css';
import { QUEUES, useSelection, type QueueName } from './selection.js';
import { useQueueNames, useTexts } from './texts.js';
import type { Counts } from './use-queue.js';

const SYSTEM_TAGS = [HANDOFF_TAG, 'Caso não previsto', UNDELIVERED_TAG];
/** Where the API stops counting. */
const MANY = 1_000;

/** A field shows what is being typed until, after a pause, the address has it too. */
function useTyped(
  settled: string,
  settle: (text: string) => void,
): [string, (text: string) => void] {
  const [pending, setPending] = useState<string | null>(null);
  const settleSoon = useDebouncedCallback(settle, 250);
  if (pending === settled) setPending(null);

  function type(text: string): void {
    setPending(text);
    settleSoon(text);
  }
  return [pending ?? settled, type];
}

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
      placeholder={t.search}
      leftSection={<Search />}
      rightSection={
        text && <CloseButton size="sm" aria-label={common.clear} onClick={() => setText('')} />
      }
      value={text}
      onChange={(event) => setText(event.target.value)}
    />
  );
}

function FilterFields({ tagsSeen }: { tagsSeen: string[] }): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const agents = useAgentChoices();
  const { agent, tag, change } = useSelection();
  const [typedTag, setTypedTag] = useTyped(tag, (next) => change({ tag: next }));
  const comboboxProps = { withinPortal: false };
  return (
    <Stack gap="sm">
      <Select
        label={common.agent}
        data={[{ value: '', label: common.allAgents }, ...agents]}
        value={agent}
        onChange={(next) => change({ agent: next ?? '' })}
        comboboxProps={comboboxProps}
      />
      <Autocomplete
        label={t.tag}
        placeholder={t.anyTag}
        data={[...new Set([...SYSTEM_TAGS, ...tagsSeen])]}
        value={typedTag}
        onChange={setTypedTag}
        comboboxProps={comboboxProps}
      />
      <Button
        variant="default"
        disabled={!agent && !tag}
        onClick={() => change({ agent: '', tag: '' })}
      >
        {t.clearFilters}
      </Button>
    </Stack>
  );
}

export function Filters({ tagsSeen }: { tagsSeen: string[] }): ReactNode {
  const t = useTexts();
  const { agent, tag } = useSelection();
  const isOn = Boolean(agent || tag);
  return (
    <Popover position="bottom-end" shadow="md" width={264} trapFocus returnFocus>
      <Popover.Target>
        <ActionIcon
          variant={isOn ? 'filled' : 'subtle'}
          color={isOn ? undefined : 'gray'}
          aria-label={t.filters}
        >
          <ListFilter />
        </ActionIcon>
      </Popover.Target>
      <Popover.Dropdown>
        <FilterFields tagsSeen={tagsSeen} />
      </Popover.Dropdown>
    </Popover>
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
