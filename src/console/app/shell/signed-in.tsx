import { useQuery } from '@apollo/client/react';
import { Box } from '@mantine/core';
import type { ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router';
import { LiveInbox } from '../chatcenter/live/live-inbox.js';
import { OutboxProvider } from '../chatcenter/outbox/outbox-provider.js';
import { ViewerDocument } from '../generated/graphql.js';
import { useSession } from '../session/session.js';
import { ViewerContext } from '../session/viewer.js';
import { Failure } from '../ui/states.js';
import { Layout } from './layout.js';

function WithViewer(): ReactNode {
  const { data, error, refetch } = useQuery(ViewerDocument);
  if (!data) {
    return <Box p="xl">{error && <Failure error={error} retry={() => refetch()} />}</Box>;
  }
  return (
    <ViewerContext value={data.viewer}>
      <LiveInbox>
        <OutboxProvider>
          <Layout />
        </OutboxProvider>
      </LiveInbox>
    </ViewerContext>
  );
}

export function SignedIn(): ReactNode {
  const { token } = useSession();
  const { pathname, search } = useLocation();
  if (!token) return <Navigate to="/sign-in" state={{ from: pathname + search }} replace />;
  return <WithViewer key={token} />;
}
