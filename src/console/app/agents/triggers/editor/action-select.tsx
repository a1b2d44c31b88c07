import { Select } from '@mantine/core';
import type { ReactNode } from 'react';
import type { ShownActionFragment } from '../../../generated/graphql.js';
import { keyOf, useActionNames } from '../actions.js';
import { useTexts } from './texts.js';

interface Props {
  actions: ShownActionFragment[];
  value: string | null;
  onChange: (key: string | null) => void;
  error?: string;
}

export function ActionSelect({ actions, ...input }: Props): ReactNode {
  const t = useTexts();
  const nameOf = useActionNames();
  const named = actions.map((action) => ({ key: keyOf(action), ...nameOf(action) }));
  const groups = [...new Set(named.map(({ group }) => group))].map((group) => ({
    group,
    items: named
      .filter((each) => each.group === group)
      .map(({ key, full }) => ({ value: key, label: full })),
  }));

  return (
    <Select
      {...input}
      label={t.action}
      placeholder={t.chooseAction}
      nothingFoundMessage={t.noSuchAction}
      required
      searchable
      onFocus={({ target }) => target.select()}
      maxDropdownHeight={340}
      data={groups}
      renderOption={({ option }) => named.find(({ key }) => key === option.value)?.label}
    />
  );
}
