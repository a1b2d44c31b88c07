import { useQuery } from '@apollo/client/react';
import { Button, Group, Text } from '@mantine/core';
import { TriangleAlert } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useReport, type Diagnostic } from '../../../api/problems.js';
import { McpToolChangesDocument, type ShownTriggerFragment } from '../../../generated/graphql.js';
import { useDraft } from '../../draft/use-draft.js';
import { ChangeDialog, type ToolChange } from './change-dialog.js';
import { useTexts } from './texts.js';

type ToolNews = { failure: Diagnostic } | ToolChange;

/** Null while the server's tool is the stored one. The rows of one server share a request. */
export function useToolNews({ id, action }: ShownTriggerFragment): ToolNews | null {
  const { versionId } = useDraft();
  const integrationId = (action.type === 'MCP' && action.integrationId) || '';
  const { data } = useQuery(McpToolChangesDocument, {
    variables: { integrationId, versionId },
    skip: integrationId === '',
    fetchPolicy: 'no-cache',
  });
  if (!data) return null;
  const { failure, changes } = data.mcpTools;
  return failure ? { failure } : (changes.find(({ triggerId }) => triggerId === id) ?? null);
}

interface Props {
  trigger: ShownTriggerFragment;
  news: ToolNews;
}

export function ToolNotice({ trigger, news }: Props): ReactNode {
  const t = useTexts();
  const report = useReport();
  const [isOpen, setOpen] = useState(false);
  const change = 'failure' in news || !news.current ? null : news;
  const message =
    'failure' in news ? `${t.notCompared} ${report(news.failure)}` : change ? t.changed : t.gone;
  return (
    <Group gap="xs" pl={{ sm: 48 }}>
      <Group
        gap={6}
        wrap="nowrap"
        align="flex-start"
        c="light-dark(var(--mantine-color-orange-9), var(--mantine-color-orange-3))"
      >
        <TriangleAlert />
        <Text size="xs">{message}</Text>
      </Group>
      {change && (
        <Button variant="default" size="compact-xs" onClick={() => setOpen(true)}>
          {t.review}
        </Button>
      )}
      {change && isOpen && (
        <ChangeDialog trigger={trigger} change={change} onClose={() => setOpen(false)} />
      )}
    </Group>
  );
}
