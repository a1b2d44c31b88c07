import { Button, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useTexts } from './texts.js';

export function DeadLink(): ReactNode {
  const t = useTexts();
  return (
    <>
      <Text ta="center">{t.deadLink}</Text>
      <Button component={Link} to="/sign-in" variant="default">
        {t.goToSignIn}
      </Button>
    </>
  );
}
