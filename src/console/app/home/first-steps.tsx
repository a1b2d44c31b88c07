import { Box, Button, Group, ThemeIcon } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { NewAgentDialog } from '../agents/new-agent-dialog.js';
import { NoModelWarning } from '../agents/no-model.js';
import type { FirstStepsQuery } from '../generated/graphql.js';
import { AGENT_CHECKS, PROVIDER_CHECKS } from '../models/checks.js';
import { ModelTestButton } from '../models/model-test-button.js';
import { useCan, useViewer } from '../session/viewer.js';
import { Page } from '../ui/page.js';
import { Row, Rows } from '../ui/rows.js';
import { useTexts } from './first-steps-texts.js';
import { Needs } from './needs.js';

export function FirstSteps({ agents, tests }: FirstStepsQuery): ReactNode {
  const t = useTexts();
  const mayAddChannel = useCan('INTEGRATIONS_MANAGE');
  const { hasModel } = useViewer();
  const [isCreating, dialog] = useDisclosure();
  const [agent] = agents.nodes;
  const linkTo = (to: string, label: string): ReactNode => (
    <Button component={Link} to={to}>
      {label}
    </Button>
  );

  const hosted = agent?.kind === 'HOSTED' ? agent : undefined;
  const model = {
    title: t.model,
    hint: t.modelHint,
    isDone: hasModel,
    action: hasModel ? (
      <ModelTestButton
        agentId={hosted?.id}
        about={hosted?.name}
        checks={hosted ? AGENT_CHECKS : PROVIDER_CHECKS}
      />
    ) : (
      <NoModelWarning />
    ),
  };
  const steps = [
    {
      title: t.create,
      hint: t.createHint,
      isDone: agent !== undefined,
      action: <Button onClick={dialog.open}>{t.createAction}</Button>,
    },
    {
      title: t.guard,
      hint: t.guardHint,
      isDone: agent?.guardrails.some(({ enabled }) => enabled),
      action: linkTo(`/agents/${agent?.id}/guardrails`, t.guardAction),
    },
    {
      title: t.test,
      hint: t.testHint,
      isDone: tests.nodes.length > 0,
      action: linkTo(`/agents/${agent?.id}/test`, t.testAction),
    },
    {
      title: t.open,
      hint: t.openHint,
      isDone: agent?.webchat.enabled,
      action: (
        <Group gap="xs">
          {mayAddChannel && linkTo('/settings/channels', t.whatsApp)}
          {linkTo(`/agents/${agent?.id}/panel`, t.webchat)}
        </Group>
      ),
    },
  ];
  // An external agent needs no model, so that step holds up no other.
  const next = steps.find(({ isDone }) => !isDone);

  return (
    <Page title={t.title} description={t.about}>
      <Rows label={t.title}>
        {[model, ...steps].map((step, index) => (
          <Row
            key={step.title}
            title={step.title}
            description={step.hint}
            lead={
              <ThemeIcon radius="xl" variant={step.isDone ? 'filled' : 'default'} fw={600}>
                {step.isDone ? <Check role="img" aria-label={t.done} /> : index + 1}
              </ThemeIcon>
            }
          >
            {(step === model || step === next) && <Box pl={40}>{step.action}</Box>}
          </Row>
        ))}
      </Rows>
      {/* A number that does not work may be why no conversation has come. */}
      <Needs isQuiet />
      {isCreating && <NewAgentDialog onClose={dialog.close} />}
    </Page>
  );
}
