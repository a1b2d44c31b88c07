import { ActionIcon, Drawer, Indicator, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { Menu, WifiOff } from 'lucide-react';
import { use, useRef, type ReactNode } from 'react';
import { Outlet, useLocation } from 'react-router';
import { useLiveInbox } from '../chatcenter/live/live-inbox.js';
import { useViewer } from '../session/viewer.js';
import { SuspendedBanner } from '../settings/grants/suspended-banner.js';
import { LeaveGuard } from '../ui/unsaved.js';
import { useScrollMemory } from '../ui/use-scroll-memory.js';
import { destinationAt } from './destinations.js';
import { ForbiddenPage } from './forbidden-page.js';
import classes from './layout.module.css';
import { OutageBanner } from './outages/outage-banner.js';
import { UnreadContext } from './page-title.js';
import { Sidebar } from './sidebar.js';
import { useTexts } from './texts.js';

export function Layout(): ReactNode {
  const t = useTexts();
  const { workspace, permissions } = useViewer();
  const { isOffline } = useLiveInbox();
  const unread = use(UnreadContext);
  const [isMenuOpen, menu] = useDisclosure();
  const { pathname } = useLocation();
  const destination = destinationAt(pathname);
  const isForbidden = destination && !permissions.includes(destination.needs);
  // Another page starts at its top. The Chatcenter is one page, whichever conversation is open.
  const page = pathname.replace(/^\/chatcenter.*/, '/chatcenter');
  const main = useRef<HTMLElement>(null);
  useScrollMemory(main);

  return (
    <div className={classes.layout}>
      <a href="#content" className={classes.skip}>
        {t.skip}
      </a>
      <div className={classes.fixedSidebar}>
        <Sidebar />
      </div>
      <Drawer.Root opened={isMenuOpen} onClose={menu.close} size={264}>
        <Drawer.Overlay />
        <Drawer.Content aria-label={t.navigation}>
          <Sidebar onNavigate={menu.close} />
        </Drawer.Content>
      </Drawer.Root>

      <div className={classes.column}>
        <header className={classes.topBar}>
          <Indicator disabled={unread === 0} color="orange" size={8} offset={6} zIndex={1}>
            <ActionIcon
              variant="subtle"
              color="gray"
              size="lg"
              aria-label={t.openMenu}
              onClick={menu.open}
            >
              <Menu />
            </ActionIcon>
          </Indicator>
          <Text fw={600} truncate>
            {workspace.name}
          </Text>
        </header>
        <div role="status">
          {isOffline && (
            <div className={classes.offline}>
              <WifiOff /> {t.offline}
            </div>
          )}
        </div>
        <OutageBanner />
        <SuspendedBanner />
        <main id="content" ref={main} key={page} className={classes.main} tabIndex={-1}>
          {isForbidden ? <ForbiddenPage {...destination} /> : <Outlet />}
        </main>
        <LeaveGuard />
      </div>
    </div>
  );
}
