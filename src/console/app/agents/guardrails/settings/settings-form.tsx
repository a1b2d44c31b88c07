import { Box, Button } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { History } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { GuardedAgentFragment } from '../../../generated/graphql.js';
import { Form } from '../../../ui/form.js';
import { Section } from '../../../ui/page.js';
import { SaveBar } from '../../../ui/unsaved.js';
import { BacktestDialog } from '../backtest/backtest-dialog.js';
import { proposeSettings } from '../backtest/proposal.js';
import { isOutput } from '../checks.js';
import { DecisionDialog } from '../decisions/decision-dialog.js';
import { HandoffSection, ShareableSection } from './agent-sections.js';
import type { Guardrail } from './draft.js';
import { GuardrailRow } from './guardrail-row.js';
import { PreDecisionRow } from './pre-decision-row.js';
import { useTexts } from './texts.js';
import { useSettings } from './use-settings.js';

export function SettingsForm({ agent }: { agent: GuardedAgentFragment }): ReactNode {
  const t = useTexts();
  const settings = useSettings(agent);
  const { draft, changes, isBusy } = settings;
  const [isBacktesting, backtest] = useDisclosure();
  const [deciding, setDeciding] = useState<Guardrail | null>(null);
  const page = useRef<HTMLDivElement>(null);

  // The page is long, and a refused field may be far above the button.
  useEffect(() => {
    page.current?.querySelector('.mantine-InputWrapper-error')?.scrollIntoView({ block: 'center' });
  }, [isBusy]);

  const rowOf = (guardrail: Guardrail): ReactNode => (
    <GuardrailRow
      key={guardrail.kind}
      guardrail={guardrail}
      isChanged={changes.guardrails.includes(guardrail)}
      hasGoals={agent.goals.length > 0}
      error={settings.errorOf(guardrail.kind)}
      onChange={settings.editGuardrail}
      onOpenDecision={() => setDeciding(guardrail)}
      onBacktest={backtest.open}
    />
  );
  const backtestButton = (
    <Button variant="default" size="xs" leftSection={<History />} onClick={backtest.open}>
      {t.backtest}
    </Button>
  );

  return (
    <Box ref={page}>
      <Form onSubmit={settings.save}>
        <Section title={t.input} description={t.inputAbout}>
          <PreDecisionRow settings={settings} />
          {draft.guardrails.filter(({ kind }) => !isOutput(kind)).map(rowOf)}
        </Section>
        <Section title={t.output} description={t.outputAbout} actions={backtestButton}>
          {draft.guardrails.filter(({ kind }) => isOutput(kind)).map(rowOf)}
        </Section>
        <ShareableSection settings={settings} />
        <HandoffSection settings={settings} />
        <SaveBar isDirty={settings.isDirty} isBusy={isBusy} onDiscard={settings.discard} />
      </Form>
      {isBacktesting && (
        <BacktestDialog
          proposal={proposeSettings(draft.guardrails, changes.guardrails)}
          onClose={backtest.close}
        />
      )}
      {deciding && <DecisionDialog guardrail={deciding} onClose={() => setDeciding(null)} />}
    </Box>
  );
}
