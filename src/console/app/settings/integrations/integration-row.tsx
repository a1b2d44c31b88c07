import { Button, Menu } from '@mantine/core';
import { Pencil, PlugZap, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useChange } from '../../api/use-change.js';
import {
  IntegrationDeleteDocument,
  IntegrationListDocument,
  IntegrationTestDocument,
  type ShownIntegrationFragment,
} from '../../generated/graphql.js';
import { useCommonTexts } from '../../i18n/common-texts.js';
import { asObject } from '../../schema-form/schema.js';
import { useCan } from '../../session/viewer.js';
import { ConfirmDialog } from '../../ui/confirm-dialog.js';
import { dotted } from '../../ui/row-parts.js';
import { Row, RowMenu } from '../../ui/rows.js';
import { ConnectionResult, type ConnectionOutcome } from './connection-result.js';
import { IntegrationDialog } from './integration-dialog.js';
import { ServiceIcon } from './service-icon.js';
import { useServiceNames, useTexts } from './texts.js';

/** The setting that tells two integrations of one service apart, the most telling first. */
const TELLING_KEYS = [
  'instance',
  'instanceId',
  'session',
  'phoneNumberId',
  'pixelId',
  'calendarId',
  'baseUrl',
];

interface Props {
  integration: ShownIntegrationFragment;
}

export function IntegrationRow({ integration, hasTest }: Props & { hasTest: boolean }): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const names = useServiceNames();
  const canManage = useCan('INTEGRATIONS_MANAGE');
  const test = useChange(IntegrationTestDocument);
  const [outcome, setOutcome] = useState<ConnectionOutcome | null>(null);
  const [dialog, setDialog] = useState<'edit' | 'delete' | null>(null);
  const close = (): void => setDialog(null);
  const config = asObject(integration.config);
  const telling = TELLING_KEYS.map((key) => config[key]).find((each) => typeof each === 'string');

  function runTest(): void {
    setOutcome(null);
    void test.run({ id: integration.id }).then(setOutcome);
  }

  const controls = (
    <>
      {hasTest && (
        <Button
          variant="default"
          size="xs"
          visibleFrom="sm"
          loading={test.isBusy}
          onClick={runTest}
        >
          {t.test}
        </Button>
      )}
      <RowMenu about={integration.name}>
        {hasTest && (
          <Menu.Item leftSection={<PlugZap />} onClick={runTest}>
            {t.test}
          </Menu.Item>
        )}
        <Menu.Item leftSection={<Pencil />} onClick={() => setDialog('edit')}>
          {common.edit}
        </Menu.Item>
        <Menu.Item leftSection={<Trash2 />} color="red" onClick={() => setDialog('delete')}>
          {common.delete}
        </Menu.Item>
      </RowMenu>
      {dialog === 'edit' && (
        <IntegrationDialog stored={integration} onSaved={() => setOutcome(null)} onClose={close} />
      )}
      {dialog === 'delete' && (
        <ConfirmDialog
          title={t.deleteTitle}
          submitLabel={common.delete}
          mutation={IntegrationDeleteDocument}
          variables={{ id: integration.id }}
          refetch={[IntegrationListDocument]}
          done={t.deleted}
          onClose={close}
        >
          {t.deleteQuestion(integration.name)}
        </ConfirmDialog>
      )}
    </>
  );

  return (
    <Row
      lead={<ServiceIcon type={integration.type} />}
      title={integration.name}
      description={dotted(names[integration.type], telling)}
      aside={canManage && controls}
    >
      {outcome && <ConnectionResult {...outcome} />}
    </Row>
  );
}
