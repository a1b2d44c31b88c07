import { Menu, Text, UnstyledButton, useMantineColorScheme } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { Check, ChevronsUpDown, LogOut, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useChange } from '../api/use-change.js';
import { useLeaving } from '../chatcenter/outbox/use-leaving.js';
import { SignOutDocument } from '../generated/graphql.js';
import { LANGUAGE_NAMES, useLanguage, type Language } from '../i18n/language.js';
import { useSession } from '../session/session.js';
import { useViewer } from '../session/viewer.js';
import { FormDialog } from '../ui/dialogs.js';
import { Initials } from '../ui/initials.js';
import classes from './sidebar.module.css';
import { useTexts } from './texts.js';

const SCHEMES = ['auto', 'light', 'dark'] as const;

export function AccountMenu({ onNavigate }: { onNavigate?: () => void }): ReactNode {
  const t = useTexts();
  const { name: keyName, member } = useViewer();
  const { setToken } = useSession();
  const { language, setLanguage } = useLanguage();
  const { colorScheme, setColorScheme } = useMantineColorScheme();
  const signOut = useChange(SignOutDocument);
  const { warning, sendRest, discardRest } = useLeaving();
  const [isAsking, question] = useDisclosure();
  const name = member?.name ?? keyName;

  async function leave(): Promise<void> {
    discardRest();
    if (member) await signOut.run({});
    setToken(null);
  }

  async function askToLeave(): Promise<void> {
    if (await sendRest()) await leave();
    else question.open();
  }

  return (
    <Menu position="top-start" width={208}>
      <Menu.Target>
        <UnstyledButton className={classes.link} h={40}>
          <Initials name={name} size={24} />
          <Text span truncate flex={1} fw={500}>
            {name}
          </Text>
          <ChevronsUpDown />
        </UnstyledButton>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Label>{t.language}</Menu.Label>
        {Object.entries(LANGUAGE_NAMES).map(([value, label]) => (
          <Menu.Item
            key={value}
            lang={value}
            aria-current={value === language}
            rightSection={value === language && <Check />}
            onClick={() => setLanguage(value as Language)}
          >
            {label}
          </Menu.Item>
        ))}
        <Menu.Label>{t.appearance}</Menu.Label>
        {SCHEMES.map((scheme) => (
          <Menu.Item
            key={scheme}
            aria-current={scheme === colorScheme}
            rightSection={scheme === colorScheme && <Check />}
            onClick={() => setColorScheme(scheme)}
          >
            {t[scheme]}
          </Menu.Item>
        ))}
        <Menu.Divider />
        {member && (
          <Menu.Item
            component={Link}
            to="/account"
            leftSection={<UserRound />}
            onClick={onNavigate}
          >
            {t.account}
          </Menu.Item>
        )}
        <Menu.Item leftSection={<LogOut />} onClick={() => void askToLeave()}>
          {t.signOut}
        </Menu.Item>
      </Menu.Dropdown>
      {isAsking && (
        <FormDialog
          title={t.askSignOut}
          change={signOut}
          submitLabel={t.signOut}
          isDangerous={warning !== null}
          onSubmit={leave}
          onClose={question.close}
        >
          <Text>{warning ?? t.allSent}</Text>
        </FormDialog>
      )}
    </Menu>
  );
}
