import { Button, Group, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useChange } from '../../api/use-change.js';
import {
  ApplyRemedyDocument,
  ReviewsListDocument,
  TestTraceDocument,
  type ShownFindingFragment,
} from '../../generated/graphql.js';
import { useTexts } from './texts.js';

/** One remedy may settle other findings on the screen. */
const LISTS = [ReviewsListDocument, TestTraceDocument];

export function Remedies({ finding }: { finding: ShownFindingFragment }): ReactNode {
  const t = useTexts();
  const change = useChange(ApplyRemedyDocument, { done: t.remedied, refetch: LISTS });
  if (finding.remedies.length === 0) return null;
  return (
    <Stack gap={4} mt={6} role="group" aria-label={t.remedies}>
      <Text size="xs" c="dimmed">
        {t.remedies}
      </Text>
      <Group gap={6}>
        {finding.remedies.map(({ key, kind, datum, triggerName }) => (
          <Button
            key={key}
            size="compact-sm"
            fz="xs"
            h="auto"
            py={6}
            variant="default"
            styles={{ label: { whiteSpace: 'normal', overflowWrap: 'anywhere' } }}
            disabled={change.isBusy}
            onClick={() => void change.run({ id: finding.id, key })}
          >
            {kind === 'ADD_SHAREABLE' && t.addShareable(datum ?? '')}
            {kind === 'SHARE_RESULTS' && t.shareResults(triggerName ?? '')}
            {kind === 'ALLOW_FROM_CONVERSATION' && t.allowFromConversation}
          </Button>
        ))}
      </Group>
    </Stack>
  );
}
