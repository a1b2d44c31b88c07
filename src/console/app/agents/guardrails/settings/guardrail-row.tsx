import { Anchor, Badge, Button, Group, Input, Paper, Select, Text } from '@mantine/core';
import { History } from 'lucide-react';
import type { ReactNode } from 'react';
import type { GuardrailKind } from '../../../generated/graphql.js';
import { useGuardrailActionNames, useGuardrailNames } from '../../../i18n/guardrail-texts.js';
import { useCan, useViewer } from '../../../session/viewer.js';
import { CHECKS } from '../checks.js';
import { ConfigFields } from './config-fields.js';
import { isEnforced, type Guardrail } from './draft.js';
import { Caveat, SettingRow } from './setting-row.js';
import { useExplanations, useTexts } from './texts.js';

interface EditProps {
  guardrail: Guardrail;
  onChange: (guardrail: Guardrail) => void;
}

interface GuardrailRowProps extends EditProps {
  isChanged: boolean;
  hasGoals: boolean;
  error?: string;
  onOpenDecision: () => void;
  onBacktest: () => void;
}

function useCaveat({ kind, enabled }: Guardrail, hasGoals: boolean): string | null {
  const t = useTexts();
  const { hasModel } = useViewer();
  const { by } = CHECKS[kind];
  if (!hasModel && by === 'judge') return t.skippedWithoutModel;
  if (!enabled) return null;
  if (!hasModel && by === 'both') return t.localWithoutModel;
  return kind === 'OUTPUT_OFF_GOAL' && !hasGoals ? t.skippedWithoutGoals : null;
}

function ActionSelect({ guardrail, onChange }: EditProps): ReactNode {
  const t = useTexts();
  const actionNames = useGuardrailActionNames();
  return (
    <Select
      aria-label={`${t.action}: ${useGuardrailNames()[guardrail.kind]}`}
      data={guardrail.actions.map((value) => ({ value, label: actionNames[value] }))}
      disabled={!guardrail.enabled}
      value={guardrail.action}
      onChange={(action) => action && onChange({ ...guardrail, action })}
    />
  );
}

function DecisionLink({ kind, onClick }: { kind: GuardrailKind; onClick: () => void }): ReactNode {
  const t = useTexts();
  const label = useCan('INTEGRATIONS_MANAGE') ? t.editDecision : t.seeDecision;
  return (
    <Anchor
      component="button"
      type="button"
      size="xs"
      aria-label={`${label}: ${useGuardrailNames()[kind]}`}
      onClick={onClick}
    >
      {label}
    </Anchor>
  );
}

function BacktestOffer({ onAccept }: { onAccept: () => void }): ReactNode {
  const t = useTexts();
  return (
    <Paper bg="var(--crivo-hover)" px="sm" py="xs">
      <Group justify="space-between" gap="xs">
        <Text>{t.backtestOffer}</Text>
        <Button variant="default" size="xs" leftSection={<History />} onClick={onAccept}>
          {t.backtestFirst}
        </Button>
      </Group>
    </Paper>
  );
}

export function GuardrailRow(props: GuardrailRowProps): ReactNode {
  const { guardrail, onChange, error } = props;
  const { kind, enabled, config } = guardrail;
  const { by, severity } = CHECKS[kind];
  const t = useTexts();
  const caveat = useCaveat(guardrail, props.hasGoals);
  const canRun = useViewer().hasModel || by !== 'judge';

  return (
    <SettingRow
      name={useGuardrailNames()[kind]}
      explanation={useExplanations()[kind]}
      isOn={enabled}
      onSwitch={(isOn) => onChange({ ...guardrail, enabled: isOn })}
      badge={
        <>
          {severity && <Badge color="gray">{t[severity]}</Badge>}
          {by !== 'local' && <DecisionLink kind={kind} onClick={props.onOpenDecision} />}
        </>
      }
      aside={
        guardrail.actions.length > 1 && <ActionSelect guardrail={guardrail} onChange={onChange} />
      }
    >
      {caveat && <Caveat>{caveat}</Caveat>}
      {(enabled || error) && (
        <ConfigFields
          config={config}
          onChange={(next) => onChange({ ...guardrail, config: next })}
        />
      )}
      {error && <Input.Error>{error}</Input.Error>}
      {props.isChanged && isEnforced(guardrail) && canRun && (
        <BacktestOffer onAccept={props.onBacktest} />
      )}
    </SettingRow>
  );
}
