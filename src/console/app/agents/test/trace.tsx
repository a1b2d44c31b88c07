import { Badge, Box, Divider, Group, Stack, Text } from '@mantine/core';
import { ScanSearch, ShieldCheck, Zap, type LucideIcon } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import type {
  ShownRunFragment,
  ShownScreeningFragment,
  TestTraceQuery,
} from '../../generated/graphql.js';
import { useGuardrailActionNames } from '../../i18n/guardrail-texts.js';
import { Findings } from '../../reviews/details/findings.js';
import { OutcomeBadges, ReviewBody } from '../../reviews/details/review-details.js';
import { RunBadge, RunDetails } from '../../timeline/run-details.js';
import classes from './test.module.css';
import { useRouteNames, useTexts } from './texts.js';

interface StepProps {
  icon: LucideIcon;
  title: string;
  badge: ReactNode;
  children?: ReactNode;
}

function Step({ icon: Icon, title, badge, children }: StepProps): ReactNode {
  return (
    <Stack gap="xs">
      <Group gap={8}>
        <Icon />
        <Text fw={500} truncate maw="80%">
          {title}
        </Text>
        {badge}
      </Group>
      {children && (
        <Stack gap="xs" pl={24}>
          {children}
        </Stack>
      )}
    </Stack>
  );
}

function ScreeningStep({
  action,
  ruleNumber,
  route,
  error,
  findings,
}: ShownScreeningFragment): ReactNode {
  const t = useTexts();
  const actions = useGuardrailActionNames();
  const routes = useRouteNames();
  const rule = ruleNumber !== null && route && `${t.rule(ruleNumber)}: ${routes[route]}`;
  const isClean = !action && !rule && !error;
  const badge = isClean ? (
    <Badge color="green">{t.clean}</Badge>
  ) : (
    action && <Badge color="orange">{actions[action]}</Badge>
  );
  return (
    <Step icon={ScanSearch} title={t.screening} badge={badge}>
      {!isClean && (
        <>
          {rule && <Text>{rule}</Text>}
          <Findings findings={findings} />
          {error && <Text c="var(--mantine-color-error)">{error}</Text>}
        </>
      )}
    </Step>
  );
}

/** What happened behind each of the tester's messages, in order. */
export function Trace({
  trace,
  runs,
}: {
  trace: TestTraceQuery;
  runs: ShownRunFragment[];
}): ReactNode {
  const t = useTexts();
  const asked =
    trace.conversation?.messages.nodes.filter(({ author }) => author === 'CONTACT') ?? [];

  const messageSteps = asked.map(({ id, createdAt, text, screening }) => ({
    id,
    createdAt,
    node: (
      <>
        <Divider
          labelPosition="left"
          color="var(--crivo-line)"
          label={
            <Text size="xs" c="dimmed" lineClamp={1} maw="18rem">
              “{text}”
            </Text>
          }
        />
        {screening && <ScreeningStep {...screening} />}
      </>
    ),
  }));
  const runSteps = runs.map((run) => ({
    ...run,
    node: (
      <Step icon={Zap} title={run.triggerName} badge={<RunBadge status={run.status} />}>
        <RunDetails run={run} />
      </Step>
    ),
  }));
  const reviewSteps = trace.reviews.nodes.map((review) => {
    const hasMore =
      review.outcome !== 'PASSED' || review.error !== null || review.skipped.length > 0;
    return {
      ...review,
      node: (
        <Step icon={ShieldCheck} title={t.review} badge={<OutcomeBadges review={review} />}>
          {hasMore && <ReviewBody review={review} />}
        </Step>
      ),
    };
  });
  const steps = [...messageSteps, ...runSteps, ...reviewSteps].sort((a, b) =>
    a.createdAt.localeCompare(b.createdAt),
  );

  return (
    <Box className={classes.steps} tabIndex={0} role="group" aria-label={t.trace}>
      <Stack p="md" mb="auto">
        {steps.map(({ id, node }) => (
          <Fragment key={id}>{node}</Fragment>
        ))}
      </Stack>
    </Box>
  );
}
