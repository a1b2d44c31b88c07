import { useQuery } from '@apollo/client/react';
import { Button, Center, Group, Paper, Spoiler, Stack, Text, Title } from '@mantine/core';
import { ArrowRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { BacktestChangesDocument, type BacktestChangesQuery } from '../../../generated/graphql.js';
import { useCommonTexts } from '../../../i18n/common-texts.js';
import { useFormats } from '../../../i18n/formats.js';
import { useCheckLabel } from '../../../i18n/guardrail-texts.js';
import { OutcomeBadge } from '../../../reviews/details/review-details.js';
import { Loaded } from '../../../ui/states.js';
import { useTexts } from './texts.js';

type Result = NonNullable<BacktestChangesQuery['backtest']>['changes']['nodes'][number];

interface Check {
  checkId: string;
  label: string;
}

interface BacktestProps {
  id: string;
  /** The checks that ran again. */
  checks: Check[];
}

/** What one check would say of the draft, and what the team thought of its stored finding. */
function Verdict({ check, result }: { check: Check; result: Result }): ReactNode {
  const t = useTexts();
  const labelOf = useCheckLabel();
  const proposed = result.findings.find(({ checkId }) => checkId === check.checkId);
  const stored = result.review.findings.find(({ checkId }) => checkId === check.checkId);
  if (!proposed && !stored) return null;
  return (
    <Text>
      <Text span fw={600}>
        {labelOf(check)}:
      </Text>{' '}
      {proposed?.reason ?? t.cleared}{' '}
      {stored?.mark && (
        <Text span c="dimmed">
          {t[stored.mark]}
        </Text>
      )}
    </Text>
  );
}

function ChangedDraft({ result, checks }: { result: Result; checks: Check[] }): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const format = useFormats();
  return (
    <Paper component="article" withBorder p="sm">
      <Stack gap="xs">
        <Group gap={6}>
          <OutcomeBadge outcome={result.before} />
          <ArrowRight role="img" aria-label={t.becomes} />
          <OutcomeBadge outcome={result.after} />
          <Text size="xs" c="dimmed" ml="auto">
            {format.dateTime(result.review.createdAt)}
          </Text>
        </Group>
        <Paper bg="var(--crivo-hover)" px="sm" py="xs">
          <Spoiler
            maxHeight={100}
            showLabel={common.showMore}
            hideLabel={common.showLess}
            styles={{ control: { fontSize: 13 } }}
          >
            <Text style={{ whiteSpace: 'pre-wrap' }}>{result.review.draft}</Text>
          </Spoiler>
        </Paper>
        {checks.map((check) => (
          <Verdict key={check.checkId} check={check} result={result} />
        ))}
      </Stack>
    </Paper>
  );
}

/** One page, followed by the next once that is asked for. `useList` reads only root fields. */
function ChangesFrom({ after, id, checks }: BacktestProps & { after: string | null }): ReactNode {
  const common = useCommonTexts();
  const query = useQuery(BacktestChangesDocument, { variables: { id, after } });
  const [wantsMore, setWantsMore] = useState(false);
  const pageInfo = query.data?.backtest?.changes.pageInfo;
  return (
    <>
      <Loaded query={query}>
        {({ backtest }) =>
          backtest?.changes.nodes.map((result) => (
            <ChangedDraft key={result.review.id} result={result} checks={checks} />
          ))
        }
      </Loaded>
      {pageInfo && wantsMore && <ChangesFrom id={id} checks={checks} after={pageInfo.endCursor} />}
      {pageInfo?.hasNextPage && !wantsMore && (
        <Center>
          <Button variant="default" onClick={() => setWantsMore(true)}>
            {common.loadMore}
          </Button>
        </Center>
      )}
    </>
  );
}

export function ChangedDrafts({
  count,
  ...backtest
}: BacktestProps & { count: number }): ReactNode {
  const t = useTexts();
  return (
    <Stack gap="xs">
      <Title order={3}>{t.changed(count)}</Title>
      <ChangesFrom after={null} {...backtest} />
    </Stack>
  );
}
