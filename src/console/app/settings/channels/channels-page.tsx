import { Button } from '@mantine/core';
import { useDisclosure, useInterval } from '@mantine/hooks';
import { MessageCircle, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useList } from '../../api/use-list.js';
import { ChannelListDocument } from '../../generated/graphql.js';
import { useCan } from '../../session/viewer.js';
import { Page } from '../../ui/page.js';
import { Rows } from '../../ui/rows.js';
import { Empty, Loaded, LoadMore } from '../../ui/states.js';
import { ChannelRow } from './channel-row.js';
import { NewChannelDialog } from './new-channel-dialog.js';
import { useTexts } from './texts.js';

/** The server keeps each state current, so reading the list again calls no provider. */
const REFRESH_MS = 15_000;

export default function ChannelsPage(): ReactNode {
  const t = useTexts();
  const list = useList(ChannelListDocument, {});
  useInterval(() => void list.refetch().catch(() => {}), REFRESH_MS, { autoInvoke: true });
  const [isCreating, dialog] = useDisclosure();
  const create = useCan('INTEGRATIONS_MANAGE') && (
    <Button leftSection={<Plus />} onClick={dialog.open}>
      {t.newChannel}
    </Button>
  );

  return (
    <Page title={t.channels} description={t.about} actions={create}>
      <Loaded query={list}>
        {(channels) =>
          channels.length === 0 ? (
            <Empty icon={MessageCircle} title={t.none} description={t.noneHint} />
          ) : (
            <Rows label={t.channels}>
              {channels.map((channel) => (
                <ChannelRow key={channel.id} channel={channel} />
              ))}
            </Rows>
          )
        }
      </Loaded>
      <LoadMore list={list} />
      {isCreating && <NewChannelDialog channels={list.data ?? []} onClose={dialog.close} />}
    </Page>
  );
}
