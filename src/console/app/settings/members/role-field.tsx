import { Radio, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import type { MemberRole } from '../../generated/graphql.js';
import { useRoleHints, useRoleNames } from '../access-texts.js';

const ROLES: MemberRole[] = ['ATTENDANT', 'MANAGER', 'OWNER'];

interface RoleFieldProps {
  label: string;
  value: MemberRole;
  onChange: (role: MemberRole) => void;
}

export function RoleField(props: RoleFieldProps): ReactNode {
  const names = useRoleNames();
  const hints = useRoleHints();
  return (
    <Radio.Group {...props}>
      <Stack gap="xs" mt={4}>
        {ROLES.map((role) => (
          <Radio key={role} value={role} label={names[role]} description={hints[role]} />
        ))}
      </Stack>
    </Radio.Group>
  );
}
