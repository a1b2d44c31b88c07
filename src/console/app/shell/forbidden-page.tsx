import { Button } from '@mantine/core';
import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useViewer } from '../session/viewer.js';
import { usePermissionNames } from '../settings/access-texts.js';
import { Empty } from '../ui/states.js';
import type { Destination } from './destinations.js';
import { usePageTitle } from './page-title.js';
import { usePageNames, useTexts } from './texts.js';

/** Stands in for a page that was opened by its address, and says who may see it. */
export function ForbiddenPage({ name, needs }: Destination): ReactNode {
  const t = useTexts();
  const page = usePageNames()[name];
  const permission = usePermissionNames()[needs];
  const { member } = useViewer();
  usePageTitle(page);
  const forMember = needs === 'AGENTS_MANAGE' ? t.forManagers : t.forOwners;
  return (
    <Empty
      icon={Lock}
      title={t.forbidden(page)}
      description={member ? forMember : t.forKeysWith(permission)}
    >
      <Button component={Link} to="/" variant="default">
        {t.home}
      </Button>
    </Empty>
  );
}
