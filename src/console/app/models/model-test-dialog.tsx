import { Button, Group, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Dialog } from '../ui/dialogs.js';
import { Problems } from '../ui/form.js';
import { Rows } from '../ui/rows.js';
import { CheckRow, RunningRow } from './check-row.js';
import { useTexts } from './texts.js';
import { useModelTest, type ModelTestRequest } from './use-model-test.js';

interface Props extends ModelTestRequest {
  /** The name of the agent or the provider. */
  about?: string;
  onClose: () => void;
}

/** The test starts as it opens. */
export function ModelTestDialog({ about, onClose, ...request }: Props): ReactNode {
  const t = useTexts();
  const { results, running, change, restart } = useModelTest(request);
  const failures = results.filter(({ status }) => status === 'FAILED').length;

  function summary(): string {
    if (running) return t.progress(results.length + 1, request.checks.length);
    if (change.problems.length > 0) return t.stopped;
    return failures > 0 ? t.failures(failures) : t.noFailures;
  }

  return (
    <Dialog title={about ? `${t.test}: ${about}` : t.test} size="lg" onClose={onClose}>
      <Stack>
        <Text c="dimmed">{t.about}</Text>
        <Group justify="space-between" gap="xs" mih={30}>
          <Text role="status" fw={600}>
            {summary()}
          </Text>
          {!running && (
            <Button variant="default" size="xs" onClick={restart}>
              {t.again}
            </Button>
          )}
        </Group>
        <Problems of={change} />
        {(running || results.length > 0) && (
          <Rows label={t.checks}>
            {results.map((result) => (
              <CheckRow key={result.check} result={result} />
            ))}
            {running && <RunningRow check={running} />}
          </Rows>
        )}
      </Stack>
    </Dialog>
  );
}
