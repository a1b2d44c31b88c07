import { useQuery } from '@apollo/client/react';
import { Alert, Grid, Text, TextInput } from '@mantine/core';
import { useSetState } from '@mantine/hooks';
import { VenetianMask } from 'lucide-react';
import type { ReactNode } from 'react';
import { differs } from '../../../api/changed-fields.js';
import { useChange } from '../../../api/use-change.js';
import {
  CreateScenarioDocument,
  ScenarioBoardDocument,
  ScenarioToEditDocument,
  UpdateScenarioDocument,
  type ScenarioToEditQuery,
} from '../../../generated/graphql.js';
import { useCommonTexts } from '../../../i18n/common-texts.js';
import { faultsBelow, useInputFaults } from '../../../schema-form/faults.js';
import { Dialog, FormDialog } from '../../../ui/dialogs.js';
import { Loaded } from '../../../ui/states.js';
import { useDraft } from '../../draft/use-draft.js';
import { BLANK_DEFINITION, type Definition } from '../definition.js';
import { useTexts as usePageTexts } from '../texts.js';
import { TriggersContext } from './call-fields.js';
import { ExpectationsPart } from './expectations-part.js';
import { HistoryPart } from './history-part.js';
import { errorAt, type Edited } from './item-list.js';
import { ScriptPart } from './script-part.js';
import { SettingPart } from './setting-part.js';
import { StubsPart } from './stubs-part.js';
import { useTexts } from './texts.js';
import { TimeField } from './time-field.js';

/** In the address, in place of a scenario's id. */
export const NEW_SCENARIO = 'new';

const LISTS = ['history', 'messages', 'stubs', 'expect'] as const;
const SAVING = { isForm: true, refetch: [ScenarioBoardDocument] };

interface FormProps {
  title: string;
  /** Without it, a new one is made. */
  stored: ScenarioToEditQuery['scenario'];
  onClose: () => void;
}

function ScenarioForm({ title, stored, onClose }: FormProps): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const { agentId, document } = useDraft();
  const create = useChange(CreateScenarioDocument, { ...SAVING, done: t.created });
  const update = useChange(UpdateScenarioDocument, { ...SAVING, done: common.saved });
  const change = stored ? update : create;
  const { faults, fields } = useInputFaults(change.problems, 'definition');
  const opened = (stored?.definition ?? BLANK_DEFINITION) as Definition;
  const [definition, merge] = useSetState(opened);
  const overwrites = change.problems.some(({ reason }) => reason === 'SCENARIO_CHANGED_MEANWHILE');

  function edit(changes: Partial<Definition>): void {
    // A problem names its row by its place, so it would move to another row.
    const losesRow = LISTS.some(
      (key) => (changes[key]?.length ?? Infinity) < (definition[key]?.length ?? 0),
    );
    if (losesRow) change.reset();
    merge(changes);
  }

  const part = <Key extends 'history' | 'stubs' | 'expect'>(key: Key): Edited<Definition[Key]> => ({
    value: definition[key],
    faults: faultsBelow(faults, key),
    onChange: (items) => edit({ [key]: items }),
  });

  async function submit(): Promise<void> {
    const saved = await (stored
      ? update.run({ id: stored.id, definition, basedOn: overwrites ? null : stored.updatedAt })
      : create.run({ agentId, definition }));
    if (saved) onClose();
  }

  return (
    <FormDialog
      title={title}
      size="xl"
      change={change}
      fields={fields}
      submitLabel={overwrites ? t.overwrite : stored ? common.save : common.create}
      isDirty={differs(opened, definition)}
      isDangerous={overwrites}
      onSubmit={submit}
      onClose={onClose}
    >
      {stored && stored.origin !== 'WRITTEN' && (
        <Alert color="gray" icon={<VenetianMask />} p="sm">
          {t.copied}
        </Alert>
      )}
      <Grid gap="xs">
        <Grid.Col span={{ base: 12, xs: 7 }}>
          <TextInput
            label={common.name}
            placeholder={t.namePlaceholder}
            required
            data-autofocus
            autoComplete="off"
            value={definition.name}
            error={errorAt(faults, 'name')}
            onChange={({ target }) => edit({ name: target.value })}
          />
        </Grid.Col>
        <Grid.Col span={{ base: 12, xs: 5 }}>
          <TimeField
            label={t.clock}
            description={t.clockHint(document.timeZone)}
            value={definition.clock}
            error={errorAt(faults, 'clock')}
            onChange={(clock) => edit({ clock: clock ?? null })}
          />
        </Grid.Col>
      </Grid>
      <SettingPart value={definition} faults={faults} onChange={edit} />
      <HistoryPart {...part('history')} />
      <ScriptPart value={definition} faults={faults} onChange={edit} />
      <StubsPart {...part('stubs')} />
      <ExpectationsPart {...part('expect')} />
    </FormDialog>
  );
}

export function ScenarioDialog({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  const t = useTexts();
  const { newScenario } = usePageTexts();
  const { agentId } = useDraft();
  const isNew = id === NEW_SCENARIO;
  const title = isNew ? newScenario : t.editScenario;
  // The form starts from what it first gets, so that must not be an old copy.
  const query = useQuery(ScenarioToEditDocument, {
    variables: { agentId, id, isNew },
    fetchPolicy: 'no-cache',
    nextFetchPolicy: 'no-cache',
  });
  const { agent, scenario } = query.data ?? {};

  if (!query.data && !query.error) return null;
  if (!agent || (!isNew && scenario?.agentId !== agentId)) {
    return (
      <Dialog title={title} onClose={onClose}>
        <Loaded query={query}>{() => <Text>{t.gone}</Text>}</Loaded>
      </Dialog>
    );
  }
  return (
    <TriggersContext value={(agent.draft ?? agent.version).triggers}>
      <ScenarioForm title={title} stored={scenario} onClose={onClose} />
    </TriggersContext>
  );
}
