import { Box, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useChange } from '../api/use-change.js';
import { AddNoteDocument } from '../generated/graphql.js';
import { Composer } from '../timeline/composer.js';
import type { Send } from '../timeline/use-draft.js';
import classes from './notes.module.css';
import { useTexts } from './texts.js';

/** Not the reply's, so that no slip between the two boxes can send a note to the contact. */
export function noteDraftOf(conversationId: string): string {
  return `note.${conversationId}`;
}

interface NoteBoxProps {
  conversationId: string;
  focusRequests: number;
  onSave: () => void;
}

export function NoteBox({ conversationId, focusRequests, onSave }: NoteBoxProps): ReactNode {
  const t = useTexts();
  const add = useChange(AddNoteDocument);
  const save: Send = ({ text, idempotencyKey }) => {
    onSave();
    return add.run({ conversationId, input: { text, idempotencyKey } });
  };
  return (
    <Box className={classes.box} px="md" pb={8} pt={4} w="100%" maw="56rem" mx="auto">
      <Stack gap={6}>
        <Composer
          label={t.write}
          sendLabel={t.save}
          draftName={noteDraftOf(conversationId)}
          repliesFor={conversationId}
          takesFocus
          focusRequests={focusRequests}
          onSend={save}
        />
        <Text size="xs" className={classes.hint}>
          {t.hint}
        </Text>
      </Stack>
    </Box>
  );
}
