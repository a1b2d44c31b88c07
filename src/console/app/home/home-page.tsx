import { useQuery } from '@apollo/client/react';
import { Box } from '@mantine/core';
import type { ReactNode } from 'react';
import { Navigate } from 'react-router';
import { FirstStepsDocument } from '../generated/graphql.js';
import { useCan } from '../session/viewer.js';
import { Page } from '../ui/page.js';
import { Failure } from '../ui/states.js';
import { FirstSteps } from './first-steps.js';
import { Needs } from './needs.js';
import { RecentFigures } from './recent-figures.js';
import { useTexts } from './texts.js';

/** The first steps until the first real conversation, and then what needs whoever runs the workspace. */
export default function HomePage(): ReactNode {
  const t = useTexts();
  const mayManage = useCan('AGENTS_MANAGE');
  const mayRead = useCan('CONVERSATIONS_READ');
  const { data, error, refetch } = useQuery(FirstStepsDocument, { skip: !mayManage || !mayRead });

  if (!mayManage) return <Navigate to="/chatcenter" replace />;
  if (!mayRead) return <Navigate to="/agents" replace />;
  if (!data) return <Box p="xl">{error && <Failure error={error} retry={() => refetch()} />}</Box>;
  if (data.live.nodes.length === 0) return <FirstSteps {...data} />;
  return (
    <Page title={t.title}>
      <Needs />
      <RecentFigures />
    </Page>
  );
}
