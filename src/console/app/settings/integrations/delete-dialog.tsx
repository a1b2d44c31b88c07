import { useQuery } from '@apollo/client/react';
import { Alert, List, Loader, Text } from '@mantine/core';
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useChange } from '../../api/use-change.js';
import {
  IntegrationDeleteDocument,
  IntegrationListDocument,
  IntegrationTriggersDocument,
  ViewerDocument,
  type ShownIntegrationFragment,
} from '../../generated/graphql.js';
import { useCommonTexts } from '../../i18n/common-texts.js';
import { isProvider } from '../../models/provider-types.js';
import { FormDialog } from '../../ui/dialogs.js';
import { useTexts } from './texts.js';

function StoppedTriggers({ id }: { id: string }): ReactNode {
  const t = useTexts();
  const { data, error } = useQuery(IntegrationTriggersDocument, {
    variables: { id },
    fetchPolicy: 'network-only',
  });
  if (error) return <Text>{t.triggersUnknown}</Text>;
  if (!data) return <Loader size="sm" />;
  const triggers = data.integration?.triggers ?? [];
  if (triggers.length === 0) return <Text>{t.stopsNothing}</Text>;
  return (
    <Alert color="orange" icon={<TriangleAlert />} title={t.stopsTriggers}>
      <List size="sm">
        {triggers.map((trigger) => (
          <List.Item key={trigger.id}>{t.triggerOf(trigger.name, trigger.agentName)}</List.Item>
        ))}
      </List>
    </Alert>
  );
}

interface Props {
  integration: ShownIntegrationFragment;
  onClose: () => void;
}

export function DeleteDialog({ integration: { id, name, type }, onClose }: Props): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const change = useChange(IntegrationDeleteDocument, {
    isForm: true,
    refetch: [IntegrationListDocument, ViewerDocument],
    done: t.deleted,
  });

  async function submit(): Promise<void> {
    if (await change.run({ id })) onClose();
  }

  return (
    <FormDialog
      isDangerous
      title={t.deleteTitle}
      submitLabel={common.delete}
      change={change}
      onSubmit={submit}
      onClose={onClose}
    >
      <Text>{(isProvider(type) ? t.deleteProviderQuestion : t.deleteQuestion)(name)}</Text>
      {!isProvider(type) && <StoppedTriggers id={id} />}
    </FormDialog>
  );
}
