import { Alert, Switch, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { mayHaveRun } from '../../api/problems.js';
import { useChange } from '../../api/use-change.js';
import {
  TriggerTryDocument,
  type ShownRunFragment,
  type ShownTriggerFragment,
} from '../../generated/graphql.js';
import { FormPart } from '../../schema-form/parts.js';
import { SchemaForm } from '../../schema-form/schema-form.js';
import { asSchema, type JsonObject } from '../../schema-form/schema.js';
import { useInputWording } from '../../schema-form/words/wording.js';
import { RunBadge, RunDetails } from '../../timeline/run-details.js';
import { FormDialog } from '../../ui/dialogs.js';
import { useDraft } from '../draft/use-draft.js';
import { useTexts } from './texts.js';

interface Props {
  trigger: ShownTriggerFragment;
  onClose: () => void;
}

export function TrialDialog({ trigger, onClose }: Props): ReactNode {
  const t = useTexts();
  const { versionId } = useDraft();
  const trial = useChange(TriggerTryDocument, { isForm: true });
  const wording = useInputWording(trigger.action.subtype ?? '');
  const [values, setValues] = useState<JsonObject>({});
  const [liveActions, setLiveActions] = useState(false);
  const [run, setRun] = useState<ShownRunFragment | null>();
  const schema = asSchema(trigger.inputs);
  const isWrite = trigger.effect === 'WRITE';
  const hasOwnNames =
    trigger.parameters !== null || ['WEBHOOK', 'MCP'].includes(trigger.action.type);
  const isInDoubt = liveActions && trial.problems.some(mayHaveRun);

  async function submit(): Promise<void> {
    setRun(null);
    setRun((await trial.run({ id: trigger.id, versionId, arguments: values, liveActions }))?.run);
  }

  return (
    <FormDialog
      title={t.tryTitle(trigger.name)}
      size="lg"
      // The usual message for a failed request says to try again.
      change={isInDoubt ? { ...trial, problems: [] } : trial}
      submitLabel={isWrite && !liveActions ? t.simulate : t.run}
      isDirty={run === undefined && Object.keys(values).length > 0}
      isDangerous={liveActions}
      onSubmit={submit}
      onClose={onClose}
    >
      <Text c="dimmed">
        {t.tryHint} {Object.keys(schema.properties ?? {}).length === 0 && t.noInputs}
      </Text>
      <SchemaForm
        schema={schema}
        wording={hasOwnNames ? undefined : wording}
        value={values}
        onChange={setValues}
      />
      {isWrite && (
        <Switch
          label={t.live}
          description={t.liveHint}
          checked={liveActions}
          onChange={({ target }) => setLiveActions(target.checked)}
        />
      )}
      {isInDoubt && <Alert color="red">{t.mayHaveRun}</Alert>}
      {run && (
        <div role="status" ref={showAll}>
          <FormPart
            title={t.outcome}
            hint={run.status === 'SIMULATED' ? t.simulated : undefined}
            aside={<RunBadge status={run.status} />}
          >
            <RunDetails run={run} />
          </FormPart>
        </div>
      )}
    </FormDialog>
  );
}

function showAll(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}
