import { useQuery } from '@apollo/client/react';
import { Anchor, Button, Group, Stack, Text } from '@mantine/core';
import { ShieldAlert } from 'lucide-react';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { JudgeOutagesDocument, type OutageFragment } from '../../generated/graphql.js';
import { JUDGE_CHECKS } from '../../models/checks.js';
import { useTexts as useModelTexts } from '../../models/texts.js';
import { useCan } from '../../session/viewer.js';
import classes from './outage-banner.module.css';
import { useTexts } from './texts.js';

const ModelTestDialog = lazy(async () => ({
  default: (await import('../../models/model-test-dialog.js')).ModelTestDialog,
}));

const REFRESH_EVERY_MS = 15_000;
/** The graver one first. */
const POLICIES = ['SEND', 'HAND_OFF'] as const;

function AgentLine({ outage, onTest }: { outage: OutageFragment; onTest?: () => void }): ReactNode {
  const { test } = useModelTexts();
  const mayEdit = useCan('AGENTS_MANAGE');
  const { agentId, agentName, error } = outage;
  return (
    <Group gap="4px 12px">
      <Text>
        {mayEdit ? (
          <Anchor component={Link} to={`/agents/${agentId}/panel`} c="inherit" underline="always">
            {agentName}
          </Anchor>
        ) : (
          agentName
        )}
        : <span lang="pt-BR">{error}</span>
      </Text>
      {onTest && (
        <Button
          variant="default"
          size="compact-xs"
          aria-label={`${test}: ${agentName}`}
          onClick={onTest}
        >
          {test}
        </Button>
      )}
    </Group>
  );
}

function Outages(): ReactNode {
  const t = useTexts();
  const mayTest = useCan('AGENTS_MANAGE', 'INTEGRATIONS_MANAGE');
  const { data, previousData } = useQuery(JudgeOutagesDocument, { pollInterval: REFRESH_EVERY_MS });
  // A reading that failed does not mean that the judge is back.
  const outages = (data ?? previousData)?.judgeOutages ?? [];
  // Kept here, since a test that passes takes the banner away while its lines are being read.
  const [tested, setTested] = useState<OutageFragment | null>(null);
  const groups = POLICIES.map((policy) => ({
    policy,
    agents: outages.filter(({ onReviewError }) => onReviewError === policy),
  })).filter(({ agents }) => agents.length > 0);

  return (
    <>
      {groups.length > 0 && (
        <Stack role="alert" aria-label={t.outage} tabIndex={0} gap="xs" className={classes.banner}>
          {groups.map(({ policy, agents }) => (
            <Group key={policy} gap="xs" wrap="nowrap" align="flex-start">
              <ShieldAlert />
              <Stack gap={4}>
                <Text fw={600}>
                  {t[policy]} {!mayTest && t.tellManager}
                </Text>
                {agents.map((outage) => (
                  <AgentLine
                    key={outage.agentId}
                    outage={outage}
                    onTest={mayTest ? () => setTested(outage) : undefined}
                  />
                ))}
              </Stack>
            </Group>
          ))}
        </Stack>
      )}
      {tested && (
        <Suspense>
          <ModelTestDialog
            agentId={tested.agentId}
            about={tested.agentName}
            checks={JUDGE_CHECKS}
            onClose={() => setTested(null)}
          />
        </Suspense>
      )}
    </>
  );
}

/** Says which agents' judges keep failing, why, and what becomes of their replies. */
export function OutageBanner(): ReactNode {
  return useCan('AGENTS_MANAGE', 'CONVERSATIONS_READ') && <Outages />;
}
