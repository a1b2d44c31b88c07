import { ActionIcon, Tooltip } from '@mantine/core';
import { useLocalStorage } from '@mantine/hooks';
import { Bell, BellOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import type { AttentionReason, WhoWritesFragment } from '../../generated/graphql.js';
import { defineTexts } from '../../i18n/define-texts.js';
import { useAttentionReasons } from '../../timeline/texts.js';
import { useToasts } from '../../ui/toasts.js';
import { useContactName } from '../contact-name.js';

const useTexts = defineTexts({
  waiting: [
    (name: string) => `${name} está aguardando a equipe.`,
    (name: string) => `${name} is waiting for the team.`,
  ],
  passed: [
    (by: string, name: string) => `${by} passou para você a conversa com ${name}.`,
    (by: string, name: string) => `${by} passed you the conversation with ${name}.`,
  ],
  notify: ['Avisar quando alguém aguardar a equipe', 'Notify me when someone waits for the team'],
  blocked: [
    'O navegador não permite notificações deste site. Os avisos só aparecem nesta aba.',
    'The browser allows no notifications from this site. Alerts show only in this tab.',
  ],
});

function useWantsAlerts(): [boolean, (wants: boolean) => void] {
  const [wants, setWants] = useLocalStorage({
    key: 'crivo.alerts',
    defaultValue: false,
    getInitialValueInEffect: false,
  });
  return [wants, setWants];
}

type Subject = WhoWritesFragment & { id: string };

interface Alerts {
  waiting: (conversation: Subject) => void;
  attention: (conversation: Subject, reason: AttentionReason) => void;
  passed: (conversation: Subject, by: string) => void;
}

export function useAlerts(): Alerts {
  const t = useTexts();
  const reasons = useAttentionReasons();
  const [wantsAlerts] = useWantsAlerts();
  const nameOf = useContactName();
  const navigate = useNavigate();
  const toasts = useToasts();

  function alert(id: string, body: string, { isPersonal = false } = {}): void {
    if (wantsAlerts || isPersonal) toasts.news(body);
    if (!wantsAlerts) return;
    try {
      // The tag keeps several open tabs from showing one alert each.
      new Notification('Crivo', { body, tag: id, icon: '/icon.svg' }).onclick = () => {
        focus();
        void navigate(`/chatcenter/${id}`);
      };
    } catch {
      // Phones have no such constructor, and are left with the toast.
    }
  }

  return {
    waiting: ({ id, contact }) => alert(id, t.waiting(nameOf(contact))),
    attention: ({ id, contact }, reason) => alert(id, `${nameOf(contact)}: ${reasons[reason]}`),
    // Nobody else will answer it now, so it is told even with the bell off.
    passed: ({ id, contact }, by) => alert(id, t.passed(by, nameOf(contact)), { isPersonal: true }),
  };
}

export function AlertSwitch(): ReactNode {
  const t = useTexts();
  const toasts = useToasts();
  const [wantsAlerts, setWantsAlerts] = useWantsAlerts();

  async function toggle(): Promise<void> {
    setWantsAlerts(!wantsAlerts);
    if (wantsAlerts) return;
    const isAllowed =
      'Notification' in window && (await Notification.requestPermission()) === 'granted';
    if (!isAllowed) toasts.news(t.blocked);
  }

  return (
    <Tooltip label={t.notify}>
      <ActionIcon
        variant={wantsAlerts ? 'light' : 'subtle'}
        color={wantsAlerts ? undefined : 'gray'}
        aria-label={t.notify}
        aria-pressed={wantsAlerts}
        onClick={() => void toggle()}
      >
        {wantsAlerts ? <Bell /> : <BellOff />}
      </ActionIcon>
    </Tooltip>
  );
}
