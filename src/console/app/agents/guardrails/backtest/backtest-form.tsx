import { Button, Checkbox, Group, Select, SimpleGrid, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useChange } from '../../../api/use-change.js';
import { PeriodSelect } from '../../../charts/period-select.js';
import { BacktestStartDocument } from '../../../generated/graphql.js';
import { useCommonTexts } from '../../../i18n/common-texts.js';
import { useFormats } from '../../../i18n/formats.js';
import { useGuardrailActionNames, useGuardrailNames } from '../../../i18n/guardrail-texts.js';
import { useViewer } from '../../../session/viewer.js';
import { Form, Problems } from '../../../ui/form.js';
import { useCurrentAgent } from '../../current-agent.js';
import { CHECKS } from '../checks.js';
import { guardrailInput, type Guardrail } from '../settings/draft.js';
import type { Proposal } from './proposal.js';
import { useTexts } from './texts.js';

const PERIODS = [7, 30, 90];
const LIMITS = [50, 200, 500, 2_000];

function canRun({ kind, enabled }: Guardrail, hasModel: boolean): boolean {
  return hasModel || !enabled || CHECKS[kind].by !== 'judge';
}

function Candidate({
  guardrail,
  hasDecision,
}: {
  guardrail: Guardrail;
  hasDecision: boolean;
}): ReactNode {
  const t = useTexts();
  const actionNames = useGuardrailActionNames();
  const isPossible = canRun(guardrail, useViewer().hasModel);
  const action = guardrail.enabled ? actionNames[guardrail.action] : t.off;
  const description = hasDecision ? `${action}, ${t.editedDecision}` : action;
  return (
    <Checkbox
      value={guardrail.kind}
      label={useGuardrailNames()[guardrail.kind]}
      description={isPossible ? description : t.needsModel}
      disabled={!isPossible}
    />
  );
}

interface BacktestFormProps {
  proposal: Proposal;
  onStarted: (id: string) => void;
  onClose: () => void;
}

export function BacktestForm({ proposal, onStarted, onClose }: BacktestFormProps): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const format = useFormats();
  const agentId = useCurrentAgent().id;
  const { hasModel } = useViewer();
  const start = useChange(BacktestStartDocument, { isForm: true });
  const [kinds, setKinds] = useState<string[]>(proposal.chosen);
  const [days, setDays] = useState(30);
  const [limit, setLimit] = useState(200);
  const { candidates, decision } = proposal;
  const chosen = candidates.filter((each) => kinds.includes(each.kind) && canRun(each, hasModel));
  const isJudged =
    hasModel && chosen.some(({ kind, enabled }) => enabled && CHECKS[kind].by !== 'local');

  async function submit(): Promise<void> {
    const input = {
      guardrails: chosen.map(guardrailInput),
      decisions: decision ? [decision] : [],
      days,
      limit,
    };
    const backtest = (await start.run({ agentId, input }))?.backtest;
    if (backtest) onStarted(backtest.id);
  }

  return (
    <Form onSubmit={submit}>
      <Text c="dimmed">{t.about}</Text>
      <Checkbox.Group
        label={t.what}
        value={chosen.map(({ kind }): string => kind)}
        onChange={setKinds}
      >
        <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="sm" mt={4}>
          {candidates.map((each) => (
            <Candidate key={each.kind} guardrail={each} hasDecision={decision !== undefined} />
          ))}
        </SimpleGrid>
      </Checkbox.Group>
      <SimpleGrid cols={2} spacing="sm">
        <PeriodSelect periods={PERIODS} days={days} onChange={setDays} />
        <Select
          label={t.limit}
          data={LIMITS.map((each) => ({
            value: String(each),
            label: t.replies(format.number(each)),
          }))}
          value={String(limit)}
          onChange={(value) => setLimit(Number(value))}
        />
      </SimpleGrid>
      {isJudged && <Text c="dimmed">{t.cost}</Text>}
      <Problems of={start} />
      <Group justify="flex-end" gap="xs">
        <Button variant="default" onClick={onClose}>
          {common.cancel}
        </Button>
        <Button type="submit" disabled={chosen.length === 0} loading={start.isBusy}>
          {t.start}
        </Button>
      </Group>
    </Form>
  );
}
