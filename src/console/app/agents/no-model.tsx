import { Alert } from '@mantine/core';
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useViewer } from '../session/viewer.js';
import { useTexts } from './texts.js';

export function NoModelWarning(): ReactNode {
  const t = useTexts();
  if (useViewer().hasModel) return null;
  return (
    <Alert color="orange" icon={<TriangleAlert />} title={t.noModel}>
      {t.noModelHint}
    </Alert>
  );
}
