import { Button, Group, Menu, Text } from '@mantine/core';
import { KeyRound, Pencil, PlugZap, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { ShownChannelFragment } from '../../generated/graphql.js';
import { useCommonTexts } from '../../i18n/common-texts.js';
import { useFormats } from '../../i18n/formats.js';
import { useCan } from '../../session/viewer.js';
import { dotted } from '../../ui/row-parts.js';
import { Row, RowMenu } from '../../ui/rows.js';
import { ServiceIcon } from '../integrations/service-icon.js';
import { useServiceNames } from '../integrations/texts.js';
import { DeleteChannelDialog, EditChannelDialog, ReplaceSecretDialog } from './channel-dialogs.js';
import { StateBadge, useStateHints } from './channel-state.js';
import { ConnectDialog } from './connect-dialog.js';
import { useTexts } from './texts.js';

const DIALOGS = {
  connect: ConnectDialog,
  edit: EditChannelDialog,
  secret: ReplaceSecretDialog,
  delete: DeleteChannelDialog,
};

type DialogName = keyof typeof DIALOGS;

function ChannelMenu({
  name,
  open,
}: {
  name: string;
  open: (dialog: DialogName) => void;
}): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  return (
    <RowMenu about={name}>
      <Menu.Item leftSection={<PlugZap />} onClick={() => open('connect')}>
        {t.connect}
      </Menu.Item>
      <Menu.Item leftSection={<Pencil />} onClick={() => open('edit')}>
        {common.edit}
      </Menu.Item>
      <Menu.Item leftSection={<KeyRound />} onClick={() => open('secret')}>
        {t.replaceSecret}
      </Menu.Item>
      <Menu.Item leftSection={<Trash2 />} color="red" onClick={() => open('delete')}>
        {common.delete}
      </Menu.Item>
    </RowMenu>
  );
}

export function ChannelRow({ channel }: { channel: ShownChannelFragment }): ReactNode {
  const t = useTexts();
  const formats = useFormats();
  const names = useServiceNames();
  const canManage = useCan('INTEGRATIONS_MANAGE');
  const hints = useStateHints();
  const [opened, open] = useState<DialogName | null>(null);
  const Opened = opened && DIALOGS[opened];
  const { name, type, agent, state, lastEventAt } = channel;
  return (
    <>
      <Row
        lead={<ServiceIcon type={type} />}
        title={name}
        badges={<StateBadge state={state} />}
        description={dotted(
          names[type],
          agent?.name,
          lastEventAt ? t.lastEvent(formats.dateTime(lastEventAt)) : t.noEvents,
        )}
        aside={canManage && <ChannelMenu name={name} open={open} />}
      >
        {state !== 'CONNECTED' && state !== 'UNKNOWN' && (
          <Group pl={{ sm: 48 }} gap="xs">
            <Text flex="1 1 16rem">{hints[state]}</Text>
            {canManage && (
              <Button variant="default" size="xs" onClick={() => open('connect')}>
                {t.connect}
              </Button>
            )}
          </Group>
        )}
      </Row>
      {Opened && <Opened channel={channel} onClose={() => open(null)} />}
    </>
  );
}
