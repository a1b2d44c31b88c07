import { ActionIcon, Box, Text, Title } from '@mantine/core';
import { ArrowLeft, PanelRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router';
import type { OpenedFragment } from '../../generated/graphql.js';
import { useCan, useViewer } from '../../session/viewer.js';
import { useContactName } from '../contact-name.js';
import { useStatusNames } from '../texts.js';
import classes from './conversation.module.css';
import { StatusActions } from './status-actions.js';
import { useTexts } from './texts.js';
import type { View } from './view.js';

const STATUS_COLORS = { AGENT: 'brand', WAITING_TEAM: 'orange', TEAM: 'blue', RESOLVED: 'gray' };

interface HeaderProps {
  conversation: OpenedFragment;
  view: View;
  onTaken: () => void;
  /** Given where there is no room to show the details beside the messages. */
  onOpenDetails?: () => void;
}

export function Header({ conversation, view, onTaken, onOpenDetails }: HeaderProps): ReactNode {
  const t = useTexts();
  const statusNames = useStatusNames();
  const nameOf = useContactName();
  const viewer = useViewer();
  const mayWrite = useCan('CONVERSATIONS_WRITE');
  const search = new URLSearchParams(useLocation().search);
  search.delete('at');
  const { status, assignee, contact } = conversation;

  function standing(): string {
    if (conversation.teamBackAt) return t.queuedWithAgent;
    if (status !== 'TEAM' || !assignee) return statusNames[status];
    return assignee.id === viewer.id ? t.withYou : t.with(assignee.name);
  }

  return (
    <div className={classes.header}>
      <ActionIcon
        component={Link}
        to={{ pathname: '/chatcenter', search: search.toString() }}
        variant="subtle"
        color="gray"
        size="lg"
        hiddenFrom="sm"
        aria-label={t.back}
      >
        <ArrowLeft />
      </ActionIcon>
      <Box flex={1} miw={0}>
        <Title order={2} fz="md" lineClamp={1} style={{ overflowWrap: 'anywhere' }}>
          {nameOf(contact)}
        </Title>
        <Text size="xs" c="dimmed" truncate role="status">
          <Text span inherit c={`${STATUS_COLORS[status]}.6`} aria-hidden>
            ●{' '}
          </Text>
          {standing()}
        </Text>
      </Box>
      {mayWrite && <StatusActions conversation={conversation} view={view} onTaken={onTaken} />}
      {onOpenDetails && (
        <ActionIcon variant="default" size={30} aria-label={t.details} onClick={onOpenDetails}>
          <PanelRight />
        </ActionIcon>
      )}
    </div>
  );
}
