import { ThemeIcon } from '@mantine/core';
import {
  BookOpen,
  CalendarDays,
  Contact,
  Headset,
  Megaphone,
  MessageCircle,
  MessageSquareText,
  ShoppingCart,
  Stethoscope,
  Webhook,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import type { ActionType, IntegrationType } from '../../generated/graphql.js';

const ICONS: Record<ActionType | IntegrationType, LucideIcon> = {
  CATALOG: ShoppingCart,
  CHAT_INTEGRATION: Headset,
  CRM: Contact,
  EVOLUTION: MessageCircle,
  FEEGOW: Stethoscope,
  GOOGLE_CALENDAR: CalendarDays,
  KNOWLEDGE: BookOpen,
  META_ADS: Megaphone,
  MY_ZAP: MessageCircle,
  NATIVE: MessageSquareText,
  WEBHOOK: Webhook,
  WHATSAPP_CLOUD: MessageCircle,
  Z_API: MessageCircle,
};

export function ServiceIcon({ type }: { type: keyof typeof ICONS }): ReactNode {
  const Icon = ICONS[type];
  return (
    <ThemeIcon variant="light" size={36}>
      <Icon />
    </ThemeIcon>
  );
}
