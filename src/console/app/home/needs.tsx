import { useQuery } from '@apollo/client/react';
import { Paper, Stack, Title } from '@mantine/core';
import { useDidUpdate, useDisclosure } from '@mantine/hooks';
import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useRefresh } from '../api/use-refresh.js';
import { ApprovalsDialog } from '../approvals/pending-approvals.js';
import { useLiveInbox } from '../chatcenter/live/live-inbox.js';
import { HomeNeedsDocument, type HomeNeedsQuery } from '../generated/graphql.js';
import { Rows } from '../ui/rows.js';
import { Empty, Loaded } from '../ui/states.js';
import { NeedRow } from './need.js';
import { useTexts } from './texts.js';
import { useNeeds } from './use-needs.js';

const REFRESH_AT_MOST_EVERY_MS = 3_000;

function NeedList({ state, onDecide }: { state: HomeNeedsQuery; onDecide: () => void }): ReactNode {
  const t = useTexts();
  const needs = useNeeds(state, onDecide);
  if (needs.length === 0) {
    return (
      <Paper withBorder>
        <Empty icon={CircleCheck} title={t.allWell} description={t.allWellHint} />
      </Paper>
    );
  }
  return (
    <Rows label={t.needsYou}>
      {needs.map((need, index) => (
        <NeedRow key={index} {...need} />
      ))}
    </Rows>
  );
}

export function Needs(): ReactNode {
  const t = useTexts();
  const query = useQuery(HomeNeedsDocument);
  const refresh = useRefresh(() => query.refetch(), REFRESH_AT_MOST_EVERY_MS);
  useDidUpdate(refresh, [useLiveInbox().revision]);
  const [isDeciding, approvals] = useDisclosure();

  return (
    <Stack gap="sm">
      <Title order={2}>{t.needsYou}</Title>
      <Loaded query={query}>
        {(state) => <NeedList state={state} onDecide={approvals.open} />}
      </Loaded>
      {isDeciding && <ApprovalsDialog agentId={null} onClose={approvals.close} />}
    </Stack>
  );
}
