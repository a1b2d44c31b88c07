import { Box, Button, Group, Text, ThemeIcon } from '@mantine/core';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import classes from '../ui/rows.module.css';

export interface Need {
  icon: LucideIcon;
  /** Contacts go unanswered, or replies unchecked, until it is mended. */
  isGrave?: boolean;
  title: string;
  hint: string;
  action: string;
  /** An address, or what opens a dialog. None if the viewer can do nothing about it. */
  opens: string | (() => void) | undefined;
}

export function NeedRow({ icon: Icon, isGrave, title, hint, action, opens }: Need): ReactNode {
  return (
    <Group component="li" className={classes.row} wrap="nowrap" gap="sm" align="flex-start">
      <ThemeIcon variant="light" color={isGrave ? 'red' : 'orange'} size={40} radius="xl">
        <Icon />
      </ThemeIcon>
      <Group flex={1} miw={0} gap="xs">
        <Box flex="1 1 16rem" miw={0}>
          <Text fw={600}>{title}</Text>
          <Text c="dimmed">{hint}</Text>
        </Box>
        {typeof opens === 'string' && (
          <Button component={Link} to={opens} variant="default" size="xs">
            {action}
          </Button>
        )}
        {typeof opens === 'function' && (
          <Button onClick={opens} variant="default" size="xs">
            {action}
          </Button>
        )}
      </Group>
    </Group>
  );
}
