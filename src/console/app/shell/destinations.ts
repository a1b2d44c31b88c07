import {
  BookOpen,
  Bot,
  Building2,
  CalendarCheck,
  ChartColumn,
  Coins,
  Contact,
  History,
  House,
  Inbox,
  KeyRound,
  Lightbulb,
  MessageCircle,
  Package,
  Plug,
  ReceiptText,
  Send,
  ShieldCheck,
  Users,
  type LucideIcon,
} from 'lucide-react';
import { matchPath } from 'react-router';
import type { Permission } from '../generated/graphql.js';
import type { usePageNames } from './texts.js';

type Name = keyof ReturnType<typeof usePageNames>;

/** An entry of the menu, and the pages under its address. */
export interface Destination {
  name: Name;
  to: string;
  icon: LucideIcon;
  needs: Permission;
}

export interface MenuGroup {
  /** A group with a heading is folded until it is opened, or one of its pages is. */
  heading?: Name;
  links: Destination[];
}

const READ = 'CONVERSATIONS_READ';
const MANAGE = 'AGENTS_MANAGE';
const CONNECT = 'INTEGRATIONS_MANAGE';
const OWN = 'WORKSPACE_MANAGE';

/** The day's work comes first. An attendant sees nothing else unfolded. */
export const MENU: MenuGroup[] = [
  {
    links: [
      { name: 'home', to: '/', icon: House, needs: MANAGE },
      { name: 'chatcenter', to: '/chatcenter', icon: Inbox, needs: READ },
      { name: 'reminders', to: '/reminders', icon: CalendarCheck, needs: READ },
      { name: 'orders', to: '/orders', icon: ReceiptText, needs: READ },
      { name: 'outreach', to: '/outreach', icon: Send, needs: READ },
      { name: 'contacts', to: '/settings/contacts', icon: Contact, needs: READ },
    ],
  },
  {
    links: [
      { name: 'reports', to: '/reports', icon: ChartColumn, needs: MANAGE },
      { name: 'agents', to: '/agents', icon: Bot, needs: MANAGE },
      { name: 'knowledge', to: '/settings/knowledge', icon: BookOpen, needs: MANAGE },
      { name: 'catalog', to: '/settings/catalog', icon: Package, needs: MANAGE },
    ],
  },
  {
    heading: 'learnings',
    links: [
      { name: 'lessons', to: '/lessons', icon: Lightbulb, needs: READ },
      { name: 'reviews', to: '/reviews', icon: ShieldCheck, needs: READ },
    ],
  },
  {
    heading: 'settings',
    links: [
      { name: 'usage', to: '/usage', icon: Coins, needs: MANAGE },
      { name: 'workspace', to: '/settings/workspace', icon: Building2, needs: OWN },
      { name: 'channels', to: '/settings/channels', icon: MessageCircle, needs: CONNECT },
      { name: 'integrations', to: '/settings/integrations', icon: Plug, needs: CONNECT },
      { name: 'members', to: '/settings/members', icon: Users, needs: OWN },
      { name: 'keys', to: '/settings/keys', icon: KeyRound, needs: OWN },
      { name: 'audit', to: '/settings/audit', icon: History, needs: OWN },
    ],
  },
];

/** None for the home page, which sends each person on to a page that they may see. */
export function destinationAt(pathname: string): Destination | undefined {
  return MENU.flatMap(({ links }) => links).find(
    ({ to }) => to !== '/' && matchPath({ path: to, end: false }, pathname),
  );
}
