import { Alert, Text } from '@mantine/core';
import { CircleAlert, CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useReport, type Diagnostic } from '../../api/problems.js';
import { useTexts } from './texts.js';

/** What a service answered to a test or to a request to connect. */
export interface ConnectionOutcome {
  works: boolean | null;
  report: Diagnostic | null;
}

export function ConnectionResult({ works, report }: ConnectionOutcome): ReactNode {
  const t = useTexts();
  const word = useReport();
  return (
    <Alert
      color={works ? 'green' : 'red'}
      icon={works ? <CircleCheck /> : <CircleAlert />}
      title={works ? t.works : t.fails}
      p="sm"
    >
      {word(report)}
    </Alert>
  );
}

/** It ends a form that may be long, so it comes into view. */
export function FailedTest({ report }: Pick<ConnectionOutcome, 'report'>): ReactNode {
  const t = useTexts();
  const word = useReport();
  return (
    <Alert ref={showElement} color="red" icon={<CircleAlert />} title={t.failsUnsaved} p="sm">
      <Text style={{ whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}>{word(report)}</Text>
    </Alert>
  );
}

function showElement(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'center' });
}
