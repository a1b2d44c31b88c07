import { useQuery } from '@apollo/client/react';
import { useEffect } from 'react';
import { useRefresh } from '../../api/use-refresh.js';
import { TestTraceDocument, type TestTraceQuery } from '../../generated/graphql.js';
import { useTimeline, type Timeline } from '../../timeline/use-timeline.js';

const ASK_AGAIN_MS = 1_500;

/** A test conversation, live, with the reviews and screenings that raise no event because they passed. */
export function useTestRun(id: string | undefined): { timeline: Timeline; trace?: TestTraceQuery } {
  const { data, refetch } = useQuery(TestTraceDocument, { variables: { id: id ?? '' }, skip: !id });
  const refresh = useRefresh(() => refetch(), 300);
  const timeline = useTimeline(id, refresh);

  const screenings = data?.conversation?.messages.nodes.map(({ screening }) => screening) ?? [];
  const awaitsJudge = [...screenings, ...(data?.reviews.nodes ?? [])].some((each) => each?.pending);
  useEffect(() => {
    if (!awaitsJudge) return;
    const timer = setInterval(refresh, ASK_AGAIN_MS);
    return () => clearInterval(timer);
  }, [awaitsJudge, refresh]);

  return { timeline, trace: data };
}
