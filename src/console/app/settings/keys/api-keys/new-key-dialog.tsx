import { Checkbox, SimpleGrid, Switch, TextInput } from '@mantine/core';
import { useInputState } from '@mantine/hooks';
import { useState, type ReactNode } from 'react';
import { useChange } from '../../../api/use-change.js';
import {
  KeysCreateDocument,
  KeysListDocument,
  type Permission,
} from '../../../generated/graphql.js';
import { useCommonTexts } from '../../../i18n/common-texts.js';
import { useViewer } from '../../../session/viewer.js';
import { FormDialog } from '../../../ui/dialogs.js';
import { SecretDialog } from '../../../ui/secret-dialog.js';
import { usePermissionHints, usePermissionNames } from '../../access-texts.js';
import { AgentField } from '../../agent-field.js';
import { useTexts } from './texts.js';

interface PermissionsFieldProps {
  value: Permission[];
  onChange: (permissions: Permission[]) => void;
  error: string | undefined;
}

function PermissionsField(props: PermissionsFieldProps): ReactNode {
  const t = useTexts();
  const names = usePermissionNames();
  const hints = usePermissionHints();
  const held = useViewer().permissions;
  return (
    <Checkbox.Group label={t.permissions} withAsterisk {...props}>
      <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="sm" my={4}>
        {(Object.keys(names) as Permission[]).map((permission) => (
          <Checkbox
            key={permission}
            value={permission}
            label={names[permission]}
            description={hints[permission]}
            disabled={!held.includes(permission)}
          />
        ))}
      </SimpleGrid>
    </Checkbox.Group>
  );
}

export function NewKeyDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const create = useChange(KeysCreateDocument, { isForm: true, refetch: [KeysListDocument] });
  const [name, setName] = useInputState('');
  const [permissions, setPermissions] = useState<Permission[]>([]);
  const [agentId, setAgentId] = useState<string | null>(null);
  const [persistedOnly, setPersistedOnly] = useInputState(false);
  const [secret, setSecret] = useState<string | null>();

  async function submit(): Promise<void> {
    setSecret((await create.run({ input: { name, permissions, agentId, persistedOnly } }))?.secret);
  }

  if (secret) {
    return (
      <SecretDialog
        title={t.created}
        description={t.createdHint}
        label={t.secret}
        secret={secret}
        onClose={onClose}
      />
    );
  }
  return (
    <FormDialog
      title={t.newKey}
      size="lg"
      change={create}
      fields={['name', 'permissions']}
      submitLabel={common.create}
      onSubmit={submit}
      onClose={onClose}
    >
      <TextInput
        label={common.name}
        description={t.nameHint}
        required
        maxLength={200}
        data-autofocus
        value={name}
        onChange={setName}
        error={create.errorAt('name')}
      />
      <PermissionsField
        value={permissions}
        onChange={setPermissions}
        error={create.errorAt('permissions')}
      />
      <AgentField value={agentId} onChange={setAgentId} />
      <Switch
        label={t.partnerKey}
        description={t.partnerHint}
        checked={persistedOnly}
        onChange={setPersistedOnly}
      />
    </FormDialog>
  );
}
