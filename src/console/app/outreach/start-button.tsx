import { useQuery } from '@apollo/client/react';
import { Button } from '@mantine/core';
import { useCallbackRef, useDisclosure } from '@mantine/hooks';
import { SquarePen } from 'lucide-react';
import { lazy, Suspense, useEffect, useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { OutreachProgressDocument } from '../generated/graphql.js';
import { useCan } from '../session/viewer.js';
import { useToasts } from '../ui/toasts.js';
import { useStatusNames, useTexts } from './texts.js';

const StartDialog = lazy(async () => ({
  default: (await import('./start-dialog.js')).StartDialog,
}));

const POLL_MS = 500;
/** After this the member has moved on, and must not be pulled out of another conversation. */
const FOLLOW_MS = 2_500;

/** An outreach has a conversation only once it is a message. This opens it then. */
function OpenWhenSent({ id, onDone }: { id: string; onDone: () => void }): ReactNode {
  const t = useTexts();
  const statusNames = useStatusNames();
  const toasts = useToasts();
  const navigate = useNavigate();
  const outreach = useQuery(OutreachProgressDocument, { variables: { id }, pollInterval: POLL_MS })
    .data?.outreach;
  const status = outreach?.status ?? 'SCHEDULED';
  const finish = useCallbackRef(() => {
    if (outreach?.conversationId) void navigate(`/chatcenter/${outreach.conversationId}?queue=all`);
    else if (status === 'SCHEDULED') toasts.success(t.inLine);
    else toasts.failure(outreach?.error ?? statusNames[status]);
    onDone();
  });
  useEffect(() => {
    const timer = setTimeout(finish, status === 'SCHEDULED' ? FOLLOW_MS : 0);
    return () => clearTimeout(timer);
  }, [status, finish]);
  return null;
}

interface Props {
  size?: 'compact-xs';
  onScheduled?: () => void;
}

export function StartButton({ size, onScheduled }: Props): ReactNode {
  const t = useTexts();
  const [isOpen, dialog] = useDisclosure();
  const [sentId, setSentId] = useState<string | null>(null);
  if (!useCan('CONVERSATIONS_WRITE')) return null;
  return (
    <>
      <Button size={size} leftSection={!size && <SquarePen />} onClick={dialog.open}>
        {t.start}
      </Button>
      {isOpen && (
        <Suspense>
          <StartDialog
            onSent={({ id }, isForNow) => (isForNow ? setSentId(id) : onScheduled?.())}
            onClose={dialog.close}
          />
        </Suspense>
      )}
      {sentId && <OpenWhenSent key={sentId} id={sentId} onDone={() => setSentId(null)} />}
    </>
  );
}
