import { Checkbox, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import type { ListedGrantFragment } from '../../generated/graphql.js';
import { useTexts } from './texts.js';

interface GrantChoiceProps {
  label: string;
  description: string;
  grants: ListedGrantFragment[];
  value: string[];
  onChange: (ids: string[]) => void;
}

export function GrantChoice({ grants, ...group }: GrantChoiceProps): ReactNode {
  const t = useTexts();
  if (grants.length === 0) return null;
  return (
    <Checkbox.Group {...group}>
      <Stack gap="xs" mt="xs">
        {grants.map(({ id, kind, name, destination }) => (
          <Checkbox key={id} value={id} label={`${t[kind]}: ${name}`} description={destination} />
        ))}
      </Stack>
    </Checkbox.Group>
  );
}
