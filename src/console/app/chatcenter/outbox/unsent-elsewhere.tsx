import { Alert, Anchor, Stack } from '@mantine/core';
import { CircleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useUnsentReplies } from './outbox-provider.js';
import { useTexts } from './texts.js';

/** A toast passes, and a reply that waits in another conversation must not be forgotten. */
export function UnsentElsewhere({ openId }: { openId: string | undefined }): ReactNode {
  const t = useTexts();
  const held = useUnsentReplies().filter(
    ({ problem, conversationId }) => problem && conversationId !== openId,
  );
  if (held.length === 0) return null;
  return (
    <Alert color="orange" icon={<CircleAlert />} radius={0} p="xs" flex="none" role="status">
      <Stack gap={4}>
        {held.map(({ key, conversationId, contactName }) => (
          <Anchor
            key={key}
            component={Link}
            to={`/chatcenter/${conversationId}`}
            size="sm"
            c="inherit"
            underline="always"
          >
            {t.notSentTo(contactName)}
          </Anchor>
        ))}
      </Stack>
    </Alert>
  );
}
