import { Alert, Input, Select, Stack } from '@mantine/core';
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { IntegrationChoicesQuery, IntegrationType } from '../../../generated/graphql.js';
import { AddButton } from '../../../schema-form/parts.js';
import { useCan } from '../../../session/viewer.js';
import { useServiceNames } from '../../../settings/integrations/texts.js';
import { useTexts } from './texts.js';

const AUTOMATIC = 'automatic';

interface Props {
  type: IntegrationType;
  integrations: IntegrationChoicesQuery['integrations']['nodes'];
  value: string | null;
  onChange: (id: string | null) => void;
  onAdd: () => void;
  error?: string;
}

export function IntegrationChoice({
  type,
  integrations,
  value,
  onChange,
  onAdd,
  error,
}: Props): ReactNode {
  const t = useTexts();
  const names = useServiceNames();
  const canAdd = useCan('INTEGRATIONS_MANAGE');
  const options = integrations
    .filter((each) => each.type === type)
    .map(({ id, name }) => ({ value: id, label: name }));
  if (value !== null && !options.some((option) => option.value === value)) {
    options.push({ value, label: t.deletedIntegration });
  }
  const isOptional = type === 'WEBHOOK';
  // A trigger stays with its integration. Only a webhook can outgrow one, by moving to another host.
  const automatic = value === null || isOptional ? [{ value: AUTOMATIC, label: t.automatic }] : [];

  return (
    <Stack gap="xs">
      {options.length > 0 && (
        <Select
          label={t.integration}
          data={[...automatic, ...options]}
          value={value ?? AUTOMATIC}
          onChange={(chosen) => onChange(chosen === AUTOMATIC ? null : chosen)}
          error={error}
        />
      )}
      {isOptional && <Input.Description>{t.secretHeaders}</Input.Description>}
      {options.length === 0 && !isOptional && (
        <Alert color="orange" icon={<TriangleAlert />} p="sm">
          {t.needsIntegration(names[type])} {!canAdd && t.askOwner}
        </Alert>
      )}
      {canAdd && <AddButton label={t.addIntegration} onClick={onAdd} />}
    </Stack>
  );
}
