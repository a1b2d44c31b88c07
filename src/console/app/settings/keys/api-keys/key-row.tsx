import { Badge, Menu } from '@mantine/core';
import { Ban, FileCode, KeyRound } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { KeysRevokeDocument, type KeysRowFragment } from '../../../generated/graphql.js';
import { useFormats } from '../../../i18n/formats.js';
import { useViewer } from '../../../session/viewer.js';
import { ConfirmDialog } from '../../../ui/confirm-dialog.js';
import { dotted, RowIcon } from '../../../ui/row-parts.js';
import { Row, RowMenu } from '../../../ui/rows.js';
import { usePermissionNames } from '../../access-texts.js';
import { OperationsDialog } from './operations-dialog.js';
import { useTexts } from './texts.js';

export function KeyRow({
  apiKey,
  agentName,
}: {
  apiKey: KeysRowFragment;
  agentName?: string;
}): ReactNode {
  const t = useTexts();
  const formats = useFormats();
  const permissionNames = usePermissionNames();
  const isInUse = useViewer().id === apiKey.id;
  const [dialog, setDialog] = useState<'operations' | 'revoke'>();
  const close = (): void => setDialog(undefined);
  const { id, name, permissions, agentId, persistedOnly, createdAt, revokedAt } = apiKey;
  const hasAll = permissions.length === Object.keys(permissionNames).length;
  const allowed = hasAll
    ? t.allPermissions
    : permissions.map((each) => permissionNames[each]).join(', ');

  const badges = (
    <>
      {isInUse && <Badge>{t.inUse}</Badge>}
      {apiKey.suspendedAt && <Badge color="orange">{t.suspended}</Badge>}
      {persistedOnly && <Badge color="blue">{t.partner}</Badge>}
      {agentId && (
        <Badge color="gray" maw="14rem">
          {agentName ? t.onlyAgent(agentName) : t.oneAgent}
        </Badge>
      )}
    </>
  );
  const menu = (
    <RowMenu about={name}>
      {persistedOnly && (
        <Menu.Item leftSection={<FileCode />} onClick={() => setDialog('operations')}>
          {t.operations}
        </Menu.Item>
      )}
      <Menu.Item color="red" leftSection={<Ban />} onClick={() => setDialog('revoke')}>
        {t.revoke}
      </Menu.Item>
    </RowMenu>
  );

  return (
    <>
      {revokedAt ? (
        <Row
          lead={<RowIcon icon={Ban} />}
          title={<s>{name}</s>}
          description={t.revokedOn(formats.date(revokedAt))}
        />
      ) : (
        <Row
          lead={<RowIcon icon={KeyRound} />}
          title={name}
          badges={badges}
          description={dotted(allowed, t.createdOn(formats.date(createdAt)))}
          aside={menu}
        />
      )}
      {dialog === 'operations' && <OperationsDialog apiKey={apiKey} onClose={close} />}
      {dialog === 'revoke' && (
        <ConfirmDialog
          title={t.revokeTitle}
          submitLabel={t.revoke}
          mutation={KeysRevokeDocument}
          variables={{ id }}
          done={t.revoked}
          onClose={close}
        >
          {isInUse ? t.revokeOwn : t.revokeQuestion(name)}
        </ConfirmDialog>
      )}
    </>
  );
}
