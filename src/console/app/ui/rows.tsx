import { ActionIcon, Box, Group, Menu, Paper, Text } from '@mantine/core';
import { Ellipsis } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCommonTexts } from '../i18n/common-texts.js';
import classes from './rows.module.css';

/** A bordered list of `Row`s. Unlike a table, it fits a phone. */
export function Rows({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <Paper component="ul" aria-label={label} withBorder className={classes.rows}>
      {children}
    </Paper>
  );
}

interface RowProps {
  /** An icon or an avatar. */
  lead?: ReactNode;
  title: ReactNode;
  badges?: ReactNode;
  description?: ReactNode;
  /** At the right: a value, buttons, a `RowMenu`. */
  aside?: ReactNode;
  /** Below, at full width. */
  children?: ReactNode;
}

export function Row({ lead, title, badges, description, aside, children }: RowProps): ReactNode {
  return (
    <li className={classes.row}>
      <Group wrap="nowrap" gap="sm">
        {lead}
        <Box flex={1} miw={0}>
          <Group gap="2px 8px">
            <Text component="div" fw={500} truncate maw="100%">
              {title}
            </Text>
            {badges}
          </Group>
          {description && (
            <Text component="div" c="dimmed" lineClamp={2}>
              {description}
            </Text>
          )}
        </Box>
        {aside}
      </Group>
      {children && <Box mt="sm">{children}</Box>}
    </li>
  );
}

/** Holds `Menu.Item`s. `about` names the row for a screen reader. */
export function RowMenu({ about, children }: { about: string; children: ReactNode }): ReactNode {
  const common = useCommonTexts();
  return (
    <Menu>
      <Menu.Target>
        <ActionIcon variant="subtle" color="gray" aria-label={`${common.actions}: ${about}`}>
          <Ellipsis />
        </ActionIcon>
      </Menu.Target>
      <Menu.Dropdown>{children}</Menu.Dropdown>
    </Menu>
  );
}
