import { Switch, Textarea } from '@mantine/core';
import type { ReactNode } from 'react';
import type { ShownActionFragment } from '../../../generated/graphql.js';
import { FormPart } from '../../../schema-form/parts.js';
import { NumberField } from '../../../ui/number-field.js';
import { mayWrite, sharesResults, type Draft } from './draft.js';
import { useTexts } from './texts.js';

interface Props {
  action: ShownActionFragment;
  draft: Draft;
  onChange: (changes: Partial<Draft>) => void;
  directiveError?: string;
  approvalError?: string;
  minutesError?: string;
}

export function BehaviourPart(props: Props): ReactNode {
  const { action, draft, onChange, directiveError, approvalError, minutesError } = props;
  const t = useTexts();
  // What only adds to the reply never runs in the background, and looks nothing up.
  const hasResult = action.effect !== 'DRAFT';
  return (
    <FormPart title={t.behaviour}>
      <Textarea
        label={t.responseDirective}
        description={t.responseDirectiveHint}
        autosize
        minRows={2}
        maxRows={8}
        value={draft.responseDirective}
        onChange={({ target }) => onChange({ responseDirective: target.value })}
        error={directiveError}
      />
      {mayWrite(action) && (
        <Switch
          label={t.approval}
          description={t.approvalHint}
          checked={draft.approval !== null}
          onChange={({ target }) =>
            onChange({ approval: target.checked ? { expiresAfterMinutes: null } : null })
          }
          error={minutesError ? undefined : approvalError}
        />
      )}
      {mayWrite(action) && draft.approval && (
        <NumberField
          label={t.approvalMinutes}
          description={t.approvalMinutesHint}
          decimals={0}
          value={draft.approval.expiresAfterMinutes}
          onChange={(expiresAfterMinutes) => onChange({ approval: { expiresAfterMinutes } })}
          error={minutesError}
        />
      )}
      {hasResult && (
        <>
          <Switch
            label={t.interpretResponse}
            description={t.interpretResponseHint}
            checked={draft.interpretResponse}
            onChange={({ target }) => onChange({ interpretResponse: target.checked })}
          />
          <Switch
            label={t.shareResults}
            description={t.shareResultsHint}
            checked={sharesResults(draft, action)}
            onChange={({ target }) => onChange({ shareResults: target.checked })}
          />
        </>
      )}
      <Switch
        label={t.copilotOnly}
        description={t.copilotOnlyHint}
        checked={draft.copilotOnly}
        onChange={({ target }) => onChange({ copilotOnly: target.checked })}
      />
    </FormPart>
  );
}
