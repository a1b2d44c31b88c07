import { Alert, Button, Stack } from '@mantine/core';
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useCan, useViewer } from '../session/viewer.js';
import { useTexts } from './texts.js';

export function NoModelWarning(): ReactNode {
  const t = useTexts();
  const mayAdd = useCan('INTEGRATIONS_MANAGE');
  if (useViewer().hasModel) return null;
  return (
    <Alert color="orange" icon={<TriangleAlert />} title={t.noModel}>
      <Stack gap="xs" align="flex-start">
        {t.noModelHint} {!mayAdd && t.askForProvider}
        {mayAdd && (
          <Button component={Link} to="/settings/integrations?new=provider">
            {t.addProvider}
          </Button>
        )}
      </Stack>
    </Alert>
  );
}
