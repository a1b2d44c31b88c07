import {
  Center,
  Image,
  Paper,
  PasswordInput,
  SegmentedControl,
  Stack,
  TextInput,
  Title,
  type PasswordInputProps,
  type TextInputProps,
} from '@mantine/core';
import type { ReactNode } from 'react';
import { LANGUAGE_NAMES, useLanguage, type Language } from '../i18n/language.js';
import { usePageTitle } from '../shell/page-title.js';
import { useTexts } from './texts.js';

/** The frame of every page that comes before signing in. */
export function Door({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const t = useTexts();
  const { language, setLanguage } = useLanguage();
  usePageTitle(title);
  return (
    <Center component="main" mih="100dvh" p="md" bg="var(--crivo-sunken)">
      <Stack w="100%" maw="24rem" align="center" gap="lg">
        <Image src="/icon.svg" alt="" w={44} h={44} />
        <Title order={1} ta="center" maw="100%">
          {title}
        </Title>
        <Paper withBorder shadow="xs" p="xl" w="100%">
          <Stack>{children}</Stack>
        </Paper>
        <SegmentedControl
          size="xs"
          aria-label={t.language}
          value={language}
          onChange={(value) => setLanguage(value as Language)}
          data={Object.entries(LANGUAGE_NAMES).map(([value, label]) => ({ value, label }))}
        />
      </Stack>
    </Center>
  );
}

export function NameField(props: TextInputProps): ReactNode {
  const t = useTexts();
  return (
    <TextInput
      label={t.yourName}
      autoComplete="name"
      required
      withAsterisk={false}
      autoFocus
      {...props}
    />
  );
}

export function PasswordField({
  isNew,
  ...props
}: PasswordInputProps & { isNew?: boolean }): ReactNode {
  const t = useTexts();
  return (
    <PasswordInput
      label={t.password}
      required
      withAsterisk={false}
      autoComplete={isNew ? 'new-password' : 'current-password'}
      description={isNew ? t.passwordRule : undefined}
      minLength={isNew ? 10 : undefined}
      visibilityToggleButtonProps={{
        'aria-label': t.showPassword,
        'aria-hidden': false,
        tabIndex: 0,
      }}
      {...props}
    />
  );
}
