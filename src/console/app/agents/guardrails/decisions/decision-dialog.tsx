import { useQuery } from '@apollo/client/react';
import { Button, Group, Text, Textarea } from '@mantine/core';
import { History } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useChange } from '../../../api/use-change.js';
import {
  DecisionHistoryDocument,
  DecisionRestoreDocument,
  DecisionSaveDocument,
  type GuardrailKind,
} from '../../../generated/graphql.js';
import { useGuardrailNames } from '../../../i18n/guardrail-texts.js';
import { useCan, useViewer } from '../../../session/viewer.js';
import { Dialog, useClosing } from '../../../ui/dialogs.js';
import { Form, Problems } from '../../../ui/form.js';
import { Loaded } from '../../../ui/states.js';
import { BacktestDialog } from '../backtest/backtest-dialog.js';
import { proposeDecision } from '../backtest/proposal.js';
import { isOutput } from '../checks.js';
import type { Guardrail } from '../settings/draft.js';
import { useTexts } from './texts.js';
import { Versions, type Version } from './versions.js';

interface DecisionFormProps {
  kind: GuardrailKind;
  inForce: Version;
  question: string;
  /** Null goes back to the question in force. */
  onEdit: (question: string | null) => void;
  onBacktest: () => void;
  onSaved: () => void;
}

function DecisionForm({
  kind,
  inForce,
  question,
  onEdit,
  onBacktest,
  onSaved,
}: DecisionFormProps): ReactNode {
  const t = useTexts();
  const mayEdit = useCan('INTEGRATIONS_MANAGE');
  const canBacktest = useViewer().hasModel && isOutput(kind);
  const refetch = [DecisionHistoryDocument];
  const save = useChange(DecisionSaveDocument, { isForm: true, done: t.saved, refetch });
  const restore = useChange(DecisionRestoreDocument, { done: t.restored, refetch });

  async function submit(): Promise<void> {
    const saved = await save.run(
      { kind, question },
      {
        opened: inForce,
        changes: { question },
        latest: async (read) => (await read(DecisionHistoryDocument, { kind })).decisionVersions[0],
      },
    );
    if (saved) onSaved();
  }

  async function restoreDefault(): Promise<void> {
    if (await restore.run({ kind })) onEdit(null);
  }

  return (
    <Form onSubmit={submit}>
      <Text c="dimmed">{t.about}</Text>
      <Textarea
        label={t.question}
        description={mayEdit ? t.questionHint : t.readOnly}
        required={mayEdit}
        readOnly={!mayEdit}
        autosize
        minRows={5}
        maxRows={14}
        value={question}
        onChange={(event) => onEdit(event.target.value)}
        error={save.errorAt('question')}
      />
      <Problems of={save} except={['question']} />
      {mayEdit && (
        <Group gap="xs" justify="flex-end">
          {!inForce.isDefault && (
            <Button
              variant="default"
              mr="auto"
              loading={restore.isBusy}
              onClick={() => void restoreDefault()}
            >
              {t.restore}
            </Button>
          )}
          {canBacktest && (
            <Button
              variant="default"
              leftSection={<History />}
              disabled={question.trim() === ''}
              onClick={onBacktest}
            >
              {t.backtest}
            </Button>
          )}
          <Button type="submit" disabled={question === inForce.question} loading={save.isBusy}>
            {t.save}
          </Button>
        </Group>
      )}
    </Form>
  );
}

export function DecisionDialog({
  guardrail,
  onClose,
}: {
  guardrail: Guardrail;
  onClose: () => void;
}): ReactNode {
  const { kind } = guardrail;
  const t = useTexts();
  const names = useGuardrailNames();
  const mayEdit = useCan('INTEGRATIONS_MANAGE');
  const query = useQuery(DecisionHistoryDocument, { variables: { kind } });
  const [edited, setEdited] = useState<string | null>(null);
  const [isBacktesting, setBacktesting] = useState(false);
  const inForce = query.data?.decisionVersions[0];
  const question = edited ?? inForce?.question ?? '';

  const closing = useClosing(edited !== null && edited !== inForce?.question, onClose);

  return (
    <Dialog
      title={t.title(names[kind])}
      size="xl"
      closeOnClickOutside={false}
      onClose={closing.ask}
    >
      <Loaded query={query}>
        {({ decisionVersions }) =>
          inForce && (
            <>
              <DecisionForm
                kind={kind}
                inForce={inForce}
                question={question}
                onEdit={setEdited}
                onBacktest={() => setBacktesting(true)}
                onSaved={onClose}
              />
              <Versions versions={decisionVersions} onReuse={mayEdit ? setEdited : undefined} />
            </>
          )
        }
      </Loaded>
      {isBacktesting && (
        <BacktestDialog
          proposal={proposeDecision(guardrail, question)}
          onClose={() => setBacktesting(false)}
        />
      )}
      {closing.question}
    </Dialog>
  );
}
