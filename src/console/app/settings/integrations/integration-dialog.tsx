import type { DocumentNode } from '@apollo/client';
import { useQuery } from '@apollo/client/react';
import { Select, TextInput, type ComboboxData, type ComboboxItem } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { changedFields } from '../../api/changed-fields.js';
import {
  IntegrationKindsDocument,
  type IntegrationType,
  type ShownIntegrationFragment,
} from '../../generated/graphql.js';
import { useCommonTexts } from '../../i18n/common-texts.js';
import { isProvider } from '../../models/provider-types.js';
import { useInputFaults } from '../../schema-form/faults.js';
import { asObject } from '../../schema-form/schema.js';
import { FormDialog } from '../../ui/dialogs.js';
import { Loaded } from '../../ui/states.js';
import { FailedTest } from './connection-result.js';
import { IntegrationFields, type IntegrationSettings } from './integration-fields.js';
import { useServiceHints, useServiceNames, useTexts } from './texts.js';
import { useTestedSave } from './use-tested-save.js';

const BLANK: IntegrationSettings = { config: {}, credentials: {} };

interface Props {
  /** The one to edit. Without it, a new one is made. */
  stored?: ShownIntegrationFragment;
  /** Narrows the services on offer. */
  types?: IntegrationType[];
  /** The queries on the screen that a new integration outdates. */
  refetch?: DocumentNode[];
  onSaved?: (id: string) => void;
  onClose: () => void;
}

export function IntegrationDialog({ stored, types, refetch, onSaved, onClose }: Props): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const names = useServiceNames();
  const hints = useServiceHints();
  const kinds = useQuery(IntegrationKindsDocument);
  const { change, failure, save } = useTestedSave(stored, refetch);
  const { faults, fields } = useInputFaults(change.problems);

  const fixedType = stored?.type ?? (types?.length === 1 ? types[0] : undefined);
  const [type, setType] = useState(fixedType ?? null);
  const [typedName, setName] = useState(stored?.name);
  const [settingsByType, setSettingsByType] = useState<Record<string, IntegrationSettings>>(
    stored ? { [stored.type]: { config: asObject(stored.config), credentials: null } } : {},
  );
  const name = typedName ?? (type ? names[type] : '');
  const settings = (type && settingsByType[type]) ?? BLANK;
  const input = { name, ...settings };
  const [opened] = useState(input);
  const kind = kinds.data?.integrationTypes.find((each) => each.type === type);

  const optionsOf = (offered: IntegrationType[]): ComboboxItem<IntegrationType>[] =>
    offered.map((value) => ({ value, label: names[value] }));
  const groupsOf = (offered: IntegrationType[]): ComboboxData<IntegrationType> => [
    { group: t.providers, items: optionsOf(offered.filter(isProvider)) },
    { group: t.otherServices, items: optionsOf(offered.filter((each) => !isProvider(each))) },
  ];

  async function submit(skipsTest = false): Promise<void> {
    if (!kind) return;
    const id = await save(kind.type, stored ? changedFields(opened, input) : input, skipsTest);
    if (!id) return;
    onSaved?.(id);
    onClose();
  }

  return (
    <FormDialog
      title={stored ? t.editIntegration : t.newIntegration}
      size="lg"
      change={change}
      fields={fields}
      submitLabel={stored ? common.save : common.create}
      otherSubmitLabel={failure ? t.saveAnyway : undefined}
      onSubmit={submit}
      onClose={onClose}
    >
      <Loaded query={kinds}>
        {({ integrationTypes }) => (
          <Select
            label={t.service}
            placeholder={t.chooseService}
            description={type && hints[type]}
            required
            searchable
            // Tall enough to show that another group follows the providers.
            maxDropdownHeight={440}
            disabled={fixedType !== undefined}
            data={types ? optionsOf(types) : groupsOf(integrationTypes.map((each) => each.type))}
            value={type}
            onChange={(chosen) => {
              setType(chosen);
              change.reset();
            }}
          />
        )}
      </Loaded>
      {kind && (
        <>
          <TextInput
            label={common.name}
            required
            value={name}
            onChange={({ target }) => setName(target.value)}
            error={change.errorAt('input.name')}
          />
          <IntegrationFields
            key={kind.type}
            kind={kind}
            isStored={stored !== undefined}
            value={settings}
            onChange={(changed) => setSettingsByType({ ...settingsByType, [kind.type]: changed })}
            faults={faults}
          />
        </>
      )}
      {failure && <FailedTest report={failure.report} />}
    </FormDialog>
  );
}
