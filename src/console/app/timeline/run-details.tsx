import { Badge, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useReport } from '../api/problems.js';
import type { ShownRunFragment, TriggerRunStatus } from '../generated/graphql.js';
import { CodeBlock } from '../ui/copy.js';
import { useRunStatusNames, useTexts } from './texts.js';

const COLORS: Partial<Record<TriggerRunStatus, string>> = {
  SUCCEEDED: 'green',
  SIMULATED: 'blue',
  FAILED: 'red',
  REFUSED: 'orange',
  UNCONFIRMED: 'orange',
  AWAITING_APPROVAL: 'orange',
};

export function RunBadge({ status }: { status: TriggerRunStatus }): ReactNode {
  return (
    <Badge color={COLORS[status] ?? 'gray'} flex="none">
      {useRunStatusNames()[status]}
    </Badge>
  );
}

/** A result is JSON or a sentence. */
function indented(result: string): string {
  try {
    return /^[[{]/.test(result) ? JSON.stringify(JSON.parse(result), null, 2) : result;
  } catch {
    return result;
  }
}

export type Call = Pick<ShownRunFragment, 'arguments' | 'result' | 'status'> &
  Partial<Pick<ShownRunFragment, 'errorReport'>>;

export function RunDetails({ run }: { run: Call }): ReactNode {
  const t = useTexts();
  const report = useReport();
  const { errorReport, result, status } = run;
  const isAnswer = status === 'SUCCEEDED' || status === 'REPEATED';
  const parts = [
    { label: t.arguments, value: JSON.stringify(run.arguments ?? {}, null, 2) },
    {
      label: isAnswer ? t.result : t.toldToModel,
      value: result === errorReport?.message ? '' : indented(result ?? ''),
    },
  ];
  return (
    <Stack gap="xs">
      {errorReport && <Text c="var(--mantine-color-error)">{report(errorReport)}</Text>}
      {parts
        .filter(({ value }) => value !== '' && value !== '{}')
        .map(({ label, value }) => (
          <Stack key={label} gap={4}>
            <Text size="xs" c="dimmed">
              {label}
            </Text>
            <CodeBlock label={label} value={value} isWrapped />
          </Stack>
        ))}
    </Stack>
  );
}
