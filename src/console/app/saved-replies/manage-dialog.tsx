import { useQuery } from '@apollo/client/react';
import { ActionIcon, Button, Group, Stack, Text, TextInput } from '@mantine/core';
import { Plus, Search, MessageSquareText, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import {
  DeleteSavedReplyDocument,
  SavedRepliesDocument,
  type ShownSavedReplyFragment as Reply,
} from '../generated/graphql.js';
import { useCommonTexts } from '../i18n/common-texts.js';
import { ConfirmDialog } from '../ui/confirm-dialog.js';
import { Dialog } from '../ui/dialogs.js';
import { RowButton } from '../ui/row-parts.js';
import { Row, Rows } from '../ui/rows.js';
import { Empty, Loaded } from '../ui/states.js';
import { ReplyDialog } from './reply-dialog.js';
import { search } from './search.js';
import { useTexts } from './texts.js';

type Step = { to: 'list' } | { to: 'edit'; reply?: Reply } | { to: 'delete'; reply: Reply };

function List({ all, go }: { all: Reply[]; go: (step: Step) => void }): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const [word, setWord] = useState('');
  const found = search(all, word.trim().replace(/^\//, ''), ({ text }) => text);
  const add = (
    <Button leftSection={<Plus />} onClick={() => go({ to: 'edit' })}>
      {t.add}
    </Button>
  );

  if (all.length === 0) {
    return (
      <Empty icon={MessageSquareText} title={t.none} description={t.about}>
        {add}
      </Empty>
    );
  }
  return (
    <Stack gap="sm">
      <Text c="dimmed">{t.about}</Text>
      <Group gap="xs" wrap="nowrap">
        <TextInput
          flex={1}
          leftSection={<Search />}
          aria-label={common.search}
          placeholder={common.search}
          value={word}
          onChange={({ target }) => setWord(target.value)}
        />
        {add}
      </Group>
      {found.length === 0 ? (
        <Empty icon={Search} title={t.noMatch} />
      ) : (
        <Rows label={t.title}>
          {found.map((reply) => (
            <Row
              key={reply.id}
              title={
                <RowButton
                  onClick={() => go({ to: 'edit', reply })}
                >{`/${reply.shortcut}`}</RowButton>
              }
              description={reply.text}
              aside={
                <ActionIcon
                  variant="subtle"
                  color="gray"
                  aria-label={`${common.delete}: /${reply.shortcut}`}
                  onClick={() => go({ to: 'delete', reply })}
                >
                  <Trash2 />
                </ActionIcon>
              }
            />
          ))}
        </Rows>
      )}
    </Stack>
  );
}

/** One dialog at a time, so that none stacks on another. */
export function ManageDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useTexts();
  const query = useQuery(SavedRepliesDocument);
  const [step, go] = useState<Step>({ to: 'list' });
  const back = (): void => go({ to: 'list' });

  if (step.to === 'edit') return <ReplyDialog reply={step.reply} onClose={back} />;
  if (step.to === 'delete') {
    return (
      <ConfirmDialog
        title={t.delete}
        submitLabel={t.delete}
        mutation={DeleteSavedReplyDocument}
        variables={{ id: step.reply.id }}
        refetch={[SavedRepliesDocument]}
        onClose={back}
      >
        {t.deleteWarning(step.reply.shortcut)}
      </ConfirmDialog>
    );
  }
  return (
    <Dialog title={t.title} size="lg" onClose={onClose}>
      <Loaded query={query}>
        {({ savedReplies }) => <List all={savedReplies.nodes} go={go} />}
      </Loaded>
    </Dialog>
  );
}
