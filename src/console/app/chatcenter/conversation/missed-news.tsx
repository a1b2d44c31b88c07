import { Paper, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useExplain } from '../../api/problems.js';
import { useViewer } from '../../session/viewer.js';
import { useTexts as useTimelineTexts } from '../../timeline/texts.js';
import classes from './conversation.module.css';
import { useTexts } from './texts.js';
import type { Missed } from './view.js';

/** For a dialog, which covers the thread. */
export function MissedNews({ problem, messages }: Missed): ReactNode {
  const t = useTexts();
  const { redacted } = useTimelineTexts();
  const explain = useExplain();
  const viewer = useViewer();
  const ofOthers = messages.filter(({ sender }) => sender?.id !== viewer.id);
  if (!problem && ofOthers.length === 0) return null;
  return (
    <Stack gap="xs" role="alert">
      <Text>{problem ? explain(problem) : t.meanwhile}</Text>
      {ofOthers.length > 0 && (
        <div className={classes.missed} role="group" aria-label={t.missed} tabIndex={0}>
          <Stack gap={6}>
            {ofOthers.map(({ id, author, sender, text, redactedAt }) => (
              <Paper key={id} withBorder px="sm" py={6}>
                <Text size="xs" c="dimmed">
                  {sender?.name ?? (author === 'CONTACT' ? t.contact : t.agent)}
                </Text>
                <Text style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
                  {redactedAt ? redacted : text}
                </Text>
              </Paper>
            ))}
          </Stack>
        </div>
      )}
    </Stack>
  );
}
