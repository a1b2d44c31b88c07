import { useQuery } from '@apollo/client/react';
import { Anchor, Button, Group, Paper, Stack, Text } from '@mantine/core';
import { useDidUpdate, useDisclosure } from '@mantine/hooks';
import { CircleCheck, Stamp } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router';
import { useList } from '../api/use-list.js';
import { useContactName } from '../chatcenter/contact-name.js';
import { useLiveInbox } from '../chatcenter/live/live-inbox.js';
import { PendingApprovalCountDocument, PendingApprovalsDocument } from '../generated/graphql.js';
import { Dialog } from '../ui/dialogs.js';
import { Empty, Loaded, LoadMore } from '../ui/states.js';
import { ApprovalAnswer, ApprovalForm } from './approval-form.js';
import { useTexts } from './texts.js';

interface Props {
  agentId: string | null;
}

/** It is not read again while it is open, so that no request moves under the pointer. */
export function ApprovalsDialog({ agentId, onClose }: Props & { onClose: () => void }): ReactNode {
  const t = useTexts();
  const nameOf = useContactName();
  const { search } = useLocation();
  const list = useList(PendingApprovalsDocument, { agentId });

  return (
    <Dialog title={t.approvals} size="lg" onClose={onClose}>
      <Loaded query={list}>
        {(approvals) =>
          approvals.length === 0 ? (
            <Empty icon={CircleCheck} title={t.noneWaits} />
          ) : (
            <Stack component="ul" gap="xs" m={0} p={0} style={{ listStyle: 'none' }}>
              {approvals.map(({ id, run, conversation }) => (
                <Paper key={id} component="li" withBorder p="sm">
                  <Group justify="space-between" gap="xs" mb={4}>
                    <Text fw={600}>
                      {nameOf(conversation.contact)}: {run.triggerName}
                    </Text>
                    <Anchor
                      component={Link}
                      size="sm"
                      to={{ pathname: `/chatcenter/${conversation.id}`, search }}
                      onClick={onClose}
                    >
                      {t.openConversation}
                    </Anchor>
                  </Group>
                  <ApprovalForm run={run} />
                  <ApprovalAnswer run={run} />
                </Paper>
              ))}
            </Stack>
          )
        }
      </Loaded>
      <LoadMore list={list} />
    </Dialog>
  );
}

/** Shows only while something waits. */
export function PendingApprovals({ agentId }: Props): ReactNode {
  const t = useTexts();
  const { revision } = useLiveInbox();
  const [isOpen, dialog] = useDisclosure();
  const counted = useQuery(PendingApprovalCountDocument, { variables: { agentId } });
  // The queue below shows a lost connection.
  useDidUpdate(() => void counted.refetch().catch(() => {}), [revision]);
  const count = counted.data?.approvalCount ?? 0;

  return (
    <>
      {count > 0 && (
        <Button
          size="xs"
          variant="light"
          color="orange"
          leftSection={<Stamp />}
          onClick={dialog.open}
        >
          {t.waiting(count)}
        </Button>
      )}
      {isOpen && <ApprovalsDialog agentId={agentId} onClose={dialog.close} />}
    </>
  );
}
