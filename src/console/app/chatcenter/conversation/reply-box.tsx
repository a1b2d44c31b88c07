import { Alert, Box, Button, Stack, Text } from '@mantine/core';
import { useDisclosure, useSessionStorage } from '@mantine/hooks';
import { Clock } from 'lucide-react';
import type { ReactNode } from 'react';
import { useChange } from '../../api/use-change.js';
import { SendTeamMessageDocument, type OpenedFragment } from '../../generated/graphql.js';
import { useFormats } from '../../i18n/formats.js';
import { useViewer } from '../../session/viewer.js';
import { Composer } from '../../timeline/composer.js';
import { Problems } from '../../ui/form.js';
import { useNow } from '../use-now.js';
import { TemplateDialog } from './template-dialog.js';
import { useTexts } from './texts.js';

const WARN_OF_WINDOW_MS = 2 * 3_600_000;

/** What has been typed for a contact. It outlasts a look at another conversation, and a reload. */
export function useDraft(
  conversationId: string,
): [string, (update: (text: string) => string) => void] {
  const key = `crivo.draft.${useViewer().id}.${conversationId}`;
  const [text, setText] = useSessionStorage({
    key,
    defaultValue: '',
    getInitialValueInEffect: false,
  });
  return [text, setText];
}

function ClosedWindow({ conversationId }: { conversationId: string }): ReactNode {
  const t = useTexts();
  const [isSending, dialog] = useDisclosure();
  return (
    <Alert color="orange" icon={<Clock />} m="sm" flex="none">
      <Stack gap="xs" align="flex-start">
        {t.windowClosed}
        <Button size="xs" variant="default" onClick={dialog.open}>
          {t.sendTemplate}
        </Button>
      </Stack>
      {isSending && <TemplateDialog conversationId={conversationId} onClose={dialog.close} />}
    </Alert>
  );
}

interface ReplyBoxProps {
  conversation: OpenedFragment;
  draft: ReturnType<typeof useDraft>;
}

export function ReplyBox({ conversation, draft: [text, setText] }: ReplyBoxProps): ReactNode {
  const t = useTexts();
  const formats = useFormats();
  const viewer = useViewer();
  const now = useNow();
  const send = useChange(SendTeamMessageDocument, { isForm: true });
  const { id: conversationId, status, assignee, windowEndsAt } = conversation;
  const windowLeftMs = windowEndsAt ? Date.parse(windowEndsAt) - now : Infinity;
  if (windowLeftMs <= 0) return <ClosedWindow conversationId={conversationId} />;

  function hint(): string {
    if (windowLeftMs < WARN_OF_WINDOW_MS) return t.windowEnds(formats.duration(windowLeftMs));
    if (status === 'AGENT') return t.replyTakesOver;
    if (status !== 'TEAM') return t.replyTakes;
    return assignee && assignee.id !== viewer.id ? t.otherHasIt(assignee.name) : t.keys;
  }

  return (
    <Box px="md" pb={8} pt={4} w="100%" maw="56rem" mx="auto">
      <Stack gap={6}>
        <Problems of={send} />
        <Composer
          label={t.reply}
          text={text}
          setText={setText}
          onSend={(input) => send.run({ conversationId, input })}
        />
        <Text size="xs" c="dimmed" px={4} visibleFrom={hint() === t.keys ? 'sm' : undefined}>
          {hint()}
        </Text>
      </Stack>
    </Box>
  );
}
