import { Button } from '@mantine/core';
import { Compass, Unplug } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Empty } from '../ui/states.js';
import { usePageTitle } from './page-title.js';
import { useTexts } from './texts.js';

export function NotFoundPage(): ReactNode {
  const t = useTexts();
  usePageTitle(t.notFound);
  return (
    <Empty icon={Compass} title={t.notFound} description={t.notFoundHint}>
      <Button component={Link} to="/" variant="default">
        {t.home}
      </Button>
    </Empty>
  );
}

export function CrashPage(): ReactNode {
  const t = useTexts();
  return (
    <Empty icon={Unplug} title={t.crashed} description={t.crashedHint}>
      <Button variant="default" onClick={() => location.reload()}>
        {t.reload}
      </Button>
    </Empty>
  );
}
