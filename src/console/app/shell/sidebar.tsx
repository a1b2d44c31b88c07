import { Badge, Box, Group, Image, Text, VisuallyHidden } from '@mantine/core';
import { ChevronRight } from 'lucide-react';
import { use, type ReactNode } from 'react';
import { NavLink, useLocation } from 'react-router';
import { useViewer } from '../session/viewer.js';
import { AccountMenu } from './account-menu.js';
import { destinationAt, MENU, type MenuGroup } from './destinations.js';
import { UnreadContext } from './page-title.js';
import classes from './sidebar.module.css';
import { usePageNames, useTexts } from './texts.js';

interface Props {
  onNavigate?: () => void;
}

function UnreadBadge(): ReactNode {
  const t = useTexts();
  const unread = use(UnreadContext);
  if (unread === 0) return null;
  return (
    <>
      <Badge variant="filled" color="orange" radius="xl" ml="auto" aria-hidden>
        {unread}
      </Badge>
      <VisuallyHidden>{t.unread(unread)}</VisuallyHidden>
    </>
  );
}

/** On a low screen the open page's entry may lie below the menu's end. */
function reveal(link: HTMLElement | null): void {
  link?.scrollIntoView({ block: 'nearest' });
}

function Links({ heading, links, onNavigate }: MenuGroup & Props): ReactNode {
  const names = usePageNames();
  const current = destinationAt(useLocation().pathname);
  const items = links.map(({ name, to, icon: Icon }) => (
    <NavLink
      key={to}
      to={to}
      ref={to === current?.to ? reveal : undefined}
      className={classes.link}
      onClick={onNavigate}
    >
      <Icon />
      {names[name]}
      {name === 'chatcenter' && <UnreadBadge />}
    </NavLink>
  ));
  if (!heading) return <Box mb="md">{items}</Box>;
  return (
    <details className={classes.fold} open={links.some((link) => link === current)}>
      <summary className={classes.link}>
        <ChevronRight />
        {names[heading]}
      </summary>
      <Box pl={12} mb="xs">
        {items}
      </Box>
    </details>
  );
}

export function Sidebar({ onNavigate }: Props): ReactNode {
  const t = useTexts();
  const { workspace, permissions } = useViewer();

  return (
    <nav className={classes.sidebar} aria-label={t.navigation}>
      <Group gap={10} wrap="nowrap" px={16} h={56}>
        <Image src="/icon.svg" alt="" w={22} h={22} />
        <Text fw={600} truncate title={workspace.name}>
          {workspace.name}
        </Text>
      </Group>
      <div className={classes.links}>
        {MENU.map(({ heading, links }, index) => {
          const allowed = links.filter(({ needs }) => permissions.includes(needs));
          if (allowed.length === 0) return null;
          return <Links key={index} heading={heading} links={allowed} onNavigate={onNavigate} />;
        })}
      </div>
      <Box p={10}>
        <AccountMenu onNavigate={onNavigate} />
      </Box>
    </nav>
  );
}
