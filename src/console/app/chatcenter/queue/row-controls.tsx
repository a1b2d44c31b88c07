import { ActionIcon, Checkbox, Menu } from '@mantine/core';
import { Ellipsis, MailOpen, SquareCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useChange } from '../../api/use-change.js';
import { MarkOwnReadDocument, type QueuedFragment } from '../../generated/graphql.js';
import { useContactName } from '../contact-name.js';
import { useLiveInbox } from '../live/live-inbox.js';
import { MarkUnreadItem, PassOnItem } from './menu-items.js';
import classes from './queue.module.css';
import { useTexts } from './texts.js';
import type { Picked } from './use-picked.js';

interface RowControlsProps {
  conversation: QueuedFragment;
  picked: Picked;
  onPass: () => void;
}

function MarkReadItem({ id, lastMessage }: QueuedFragment): ReactNode {
  const t = useTexts();
  const change = useChange(MarkOwnReadDocument);
  const { refresh } = useLiveInbox();
  const mark = (): void => void change.run({ id, upToMessageId: lastMessage?.id }).then(refresh);
  return (
    <Menu.Item leftSection={<MailOpen />} onClick={mark}>
      {t.markRead}
    </Menu.Item>
  );
}

/** Beside the row's link and drawn over it, since a link may hold no controls. */
export function RowControls({ conversation, picked, onPass }: RowControlsProps): ReactNode {
  const t = useTexts();
  const name = useContactName()(conversation.contact);
  const { id, myUnreadCount } = conversation;
  const isPicked = picked.has(id);
  return (
    <>
      <label className={classes.pick}>
        <Checkbox
          aria-label={t.pickOne(name)}
          checked={isPicked}
          onChange={() => (isPicked ? picked.remove(id) : picked.add([conversation]))}
        />
      </label>
      <Menu position="bottom-end">
        <Menu.Target>
          <ActionIcon
            className={classes.options}
            variant="subtle"
            color="gray"
            aria-label={t.optionsOf(name)}
          >
            <Ellipsis />
          </ActionIcon>
        </Menu.Target>
        <Menu.Dropdown>
          {myUnreadCount ? (
            <MarkReadItem {...conversation} />
          ) : (
            <MarkUnreadItem conversation={conversation} />
          )}
          <PassOnItem onClick={onPass} />
          {!isPicked && (
            <Menu.Item leftSection={<SquareCheck />} onClick={() => picked.add([conversation])}>
              {t.pick}
            </Menu.Item>
          )}
        </Menu.Dropdown>
      </Menu>
    </>
  );
}
