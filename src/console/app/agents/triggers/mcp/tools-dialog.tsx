import { useQuery } from '@apollo/client/react';
import { Alert, Input, Select, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { CircleAlert } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { placeInFile, useExplain } from '../../../api/problems.js';
import { IntegrationChoicesDocument, McpToolsDocument } from '../../../generated/graphql.js';
import { AddButton } from '../../../schema-form/parts.js';
import { asObject, type JsonObject } from '../../../schema-form/schema.js';
import { useCan } from '../../../session/viewer.js';
import { ConnectionResult } from '../../../settings/integrations/connection-result.js';
import { IntegrationDialog } from '../../../settings/integrations/integration-dialog.js';
import { FormDialog } from '../../../ui/dialogs.js';
import { Loaded } from '../../../ui/states.js';
import { useDraft, useDraftSave } from '../../draft/use-draft.js';
import { useTexts } from './texts.js';
import { ToolPicker, type ToolPick } from './tool-picker.js';

function triggerOf({ tool, readOnly }: ToolPick): JsonObject {
  const trigger = asObject(tool.trigger);
  const action = asObject(trigger.action);
  return { ...trigger, action: { ...action, config: { ...asObject(action.config), readOnly } } };
}

/** Adds the tools that the operator picks to the draft, all or none. */
export function ToolsDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useTexts();
  const explain = useExplain();
  const canAdd = useCan('INTEGRATIONS_MANAGE');
  const { versionId, triggerIds } = useDraft();
  const change = useDraftSave();
  const [isAddingServer, serverDialog] = useDisclosure();
  const [chosenId, setChosenId] = useState<string | null>(null);
  const [picks, setPicks] = useState<ToolPick[]>([]);
  const [wasSubmitted, setSubmitted] = useState(false);

  const choices = useQuery(IntegrationChoicesDocument);
  const servers = (choices.data?.integrations.nodes ?? []).filter(({ type }) => type === 'MCP');
  const integrationId = chosenId ?? servers[0]?.id ?? '';
  const listing = useQuery(McpToolsDocument, {
    variables: { integrationId, versionId },
    skip: integrationId === '',
    fetchPolicy: 'no-cache',
  });
  const ofTools = change.problems.filter((problem) => placeInFile(problem).trigger);

  function chooseServer(id: string | null): void {
    setChosenId(id);
    setPicks([]);
  }

  async function submit(): Promise<void> {
    setSubmitted(true);
    if (picks.length === 0) return;
    const triggers = [...triggerIds.map((id) => ({ id })), ...picks.map(triggerOf)];
    if (await change.save({ triggers })) onClose();
  }

  if (isAddingServer) {
    return (
      <IntegrationDialog
        types={['MCP']}
        refetch={[IntegrationChoicesDocument]}
        onSaved={chooseServer}
        onClose={serverDialog.close}
      />
    );
  }
  return (
    <FormDialog
      title={t.title}
      size="xl"
      change={change}
      fields={ofTools.map(({ field }) => field?.join('.') ?? '')}
      isDirty={picks.length > 0}
      submitLabel={t.add}
      onSubmit={submit}
      onClose={onClose}
    >
      <Text c="dimmed">{t.about}</Text>
      <Loaded query={choices}>
        {() =>
          servers.length === 0 ? (
            <Text>
              {t.noServer} {!canAdd && t.askOwner}
            </Text>
          ) : (
            <Select
              label={t.server}
              allowDeselect={false}
              data={servers.map(({ id, name }) => ({ value: id, label: name }))}
              value={integrationId}
              onChange={chooseServer}
            />
          )
        }
      </Loaded>
      {canAdd && <AddButton label={t.addServer} onClick={serverDialog.open} />}
      {integrationId !== '' && (
        <Loaded key={integrationId} query={listing}>
          {({ mcpTools: { failure, tools, unreadable } }) =>
            failure === null ? (
              <>
                <ToolPicker tools={tools} picks={picks} onChange={setPicks} />
                {unreadable.length > 0 && (
                  <Text c="dimmed">{t.unreadable(unreadable.join(', '))}</Text>
                )}
              </>
            ) : (
              <ConnectionResult works={false} report={failure} />
            )
          }
        </Loaded>
      )}
      {wasSubmitted && picks.length === 0 && <Input.Error>{t.pickOne}</Input.Error>}
      {ofTools.map((problem, index) => (
        <Alert key={index} color="red" icon={<CircleAlert />} title={placeInFile(problem).trigger}>
          {explain(problem)}
        </Alert>
      ))}
    </FormDialog>
  );
}
