import { ActionIcon, Box } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { Lock, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { DeleteNoteDocument, type ShownNoteFragment } from '../generated/graphql.js';
import { useFormats } from '../i18n/formats.js';
import { useCan, useViewer } from '../session/viewer.js';
import { MessageText } from '../timeline/message-text.js';
import timeline from '../timeline/timeline.module.css';
import { ConfirmDialog } from '../ui/confirm-dialog.js';
import classes from './notes.module.css';
import { useTexts } from './texts.js';

function DeleteButton({ id }: { id: string }): ReactNode {
  const t = useTexts();
  const [isAsking, question] = useDisclosure();
  return (
    <>
      <ActionIcon
        variant="subtle"
        color="gray"
        c="inherit"
        size={24}
        mr={-6}
        aria-label={t.delete}
        title={t.delete}
        onClick={question.open}
      >
        <Trash2 />
      </ActionIcon>
      {isAsking && (
        <ConfirmDialog
          title={t.delete}
          submitLabel={t.delete}
          mutation={DeleteNoteDocument}
          variables={{ id }}
          onClose={question.close}
        >
          {t.deleteWarning}
        </ConfirmDialog>
      )}
    </>
  );
}

export function PrivateNote({ id, text, author, createdAt }: ShownNoteFragment): ReactNode {
  const t = useTexts();
  const formats = useFormats();
  const isOwn = useViewer().id === author.id;
  const mayWrite = useCan('CONVERSATIONS_WRITE');
  const isOwner = useCan('WORKSPACE_MANAGE');

  if (text === null) {
    return (
      <div className={timeline.note}>
        <Lock />
        {t.deleted(author.name)}
      </div>
    );
  }
  return (
    <div role="note" aria-label={t.note} className={classes.note}>
      <div className={classes.heading}>
        <Lock />
        <Box flex={1}>
          <b>{t.note}</b> · {author.name} ·{' '}
          <time dateTime={createdAt} title={formats.dateTime(createdAt)}>
            {formats.time(createdAt)}
          </time>
        </Box>
        {mayWrite && (isOwn || isOwner) && <DeleteButton id={id} />}
      </div>
      <MessageText text={text} author="TEAM" />
    </div>
  );
}
