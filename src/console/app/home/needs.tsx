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

interface NeedsProps {
  /** Shows nothing unless there is a need. */
  isQuiet?: boolean;
}

interface ListProps extends NeedsProps {
  state: HomeNeedsQuery;
  onDecide: () => void;
}

function NeedList({ state, onDecide, isQuiet }: ListProps): ReactNode {
  const t = useTexts();
  const needs = useNeeds(state, onDecide);
  if (needs.length === 0 && isQuiet) return null;
  return (
    <Stack gap="sm">
      <Title order={2}>{t.needsYou}</Title>
      {needs.length === 0 ? (
        <Paper withBorder>
          <Empty icon={CircleCheck} title={t.allWell} description={t.allWellHint} />
        </Paper>
      ) : (
        <Rows label={t.needsYou}>
          {needs.map((need, index) => (
            <NeedRow key={index} {...need} />
          ))}
        </Rows>
      )}
    </Stack>
  );
}

export function Needs({ isQuiet }: NeedsProps): ReactNode {
  const query = useQuery(HomeNeedsDocument);
  const refresh = useRefresh(() => query.refetch(), REFRESH_AT_MOST_EVERY_MS);
  // It also rises on a timer, which covers what raises no event, such as a number that drops.
  useDidUpdate(refresh, [useLiveInbox().revision]);
  const [isDeciding, approvals] = useDisclosure();
  if (isQuiet && !query.data) return null;

  return (
    <>
      <Loaded query={query}>
        {(state) => <NeedList state={state} onDecide={approvals.open} isQuiet={isQuiet} />}
      </Loaded>
      {isDeciding && <ApprovalsDialog agentId={null} onClose={approvals.close} />}
    </>
  );
}
