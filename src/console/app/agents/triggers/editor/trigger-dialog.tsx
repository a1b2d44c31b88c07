import { useDisclosure, useSetState } from '@mantine/hooks';
import { useState, type ReactNode } from 'react';
import { differs } from '../../../api/changed-fields.js';
import {
  IntegrationChoicesDocument,
  TriggerListDocument,
  type ShownActionFragment,
  type ShownTriggerFragment,
} from '../../../generated/graphql.js';
import { useCommonTexts } from '../../../i18n/common-texts.js';
import {
  errorOf,
  faultsBelow,
  faultsOutside,
  useInputFaults,
} from '../../../schema-form/faults.js';
import { IntegrationDialog } from '../../../settings/integrations/integration-dialog.js';
import { FormDialog } from '../../../ui/dialogs.js';
import { keyOf } from '../actions.js';
import { actionsFor } from '../mcp/stored-tool.js';
import { ToolsDialog } from '../mcp/tools-dialog.js';
import { useTriggerSave } from '../use-trigger-save.js';
import { ActionSelect } from './action-select.js';
import { BLANK_DRAFT, changesOf, draftOf, inputOf, withSettings, type Draft } from './draft.js';
import { useTexts } from './texts.js';
import { TriggerFields } from './trigger-fields.js';

interface Props {
  /** The one to edit. Without it, a new one is made. */
  stored?: ShownTriggerFragment;
  actions: ShownActionFragment[];
  onClose: () => void;
}

export function TriggerDialog({ stored, actions: all, onClose }: Props): ReactNode {
  const actions = stored ? actionsFor(stored, all) : all;
  const t = useTexts();
  const common = useCommonTexts();
  const change = useTriggerSave(stored?.id);
  const { faults, fields } = useInputFaults(change.problems);
  const [opened] = useState(stored ? draftOf(stored) : BLANK_DRAFT);
  const [draft, edit] = useSetState(opened);
  const [isAddingIntegration, integrationDialog] = useDisclosure();
  const actionOf = ({ actionKey }: Draft): ShownActionFragment | undefined =>
    actions.find((each) => keyOf(each) === actionKey);
  const action = actionOf(draft);

  async function submit(): Promise<void> {
    if (!action) return;
    const input = inputOf(draft, action);
    const openedAction = actionOf(opened);
    const changes = openedAction ? changesOf(inputOf(opened, openedAction), input) : input;
    if (await change.save(changes)) onClose();
  }

  if (!stored && action?.type === 'MCP') return <ToolsDialog onClose={onClose} />;
  return (
    <FormDialog
      title={stored ? t.editTrigger : t.newTrigger}
      size="xl"
      change={change}
      fields={fields}
      isDirty={differs(opened, draft)}
      submitLabel={stored ? common.save : common.create}
      onSubmit={submit}
      onClose={onClose}
    >
      <ActionSelect
        actions={actions}
        value={draft.actionKey}
        onChange={(actionKey) => {
          edit({ actionKey });
          change.reset();
        }}
        error={errorOf(faultsOutside(faultsBelow(faults, 'action'), ['config', 'integrationId']))}
      />
      {action && (
        <TriggerFields
          action={action}
          draft={draft}
          onChange={edit}
          onAddIntegration={integrationDialog.open}
          faults={faults}
        />
      )}
      {isAddingIntegration && action?.integrationType && (
        <IntegrationDialog
          types={[action.integrationType]}
          // The new integration may settle the warnings of other triggers.
          refetch={[IntegrationChoicesDocument, TriggerListDocument]}
          onSaved={(integrationId) => edit(withSettings(draft, action, { integrationId }))}
          onClose={integrationDialog.close}
        />
      )}
    </FormDialog>
  );
}
