import { Button, Group } from '@mantine/core';
import { useDidUpdate } from '@mantine/hooks';
import { Lock, MessageSquare } from 'lucide-react';
import { useState, type ComponentProps, type ReactNode } from 'react';
import { NoteBox, noteDraftOf } from '../../notes/note-box.js';
import classes from '../../notes/notes.module.css';
import { useTexts } from '../../notes/texts.js';
import { useDraft } from '../../timeline/use-draft.js';
import { ReplyBox } from './reply-box.js';

/** A reply to the contact, or a note for the team. */
export function WritingBox(props: ComponentProps<typeof ReplyBox>): ReactNode {
  const { conversation, view } = props;
  const t = useTexts();
  const reply = useDraft(conversation.id).text;
  const note = useDraft(noteDraftOf(conversation.id)).text;
  const [isNote, setNote] = useState(note !== '' && reply === '');
  const [switches, setSwitches] = useState(0);
  const focusRequests = props.focusRequests + switches;

  // A click elsewhere, as on the copilot's answer, has put words in the reply.
  useDidUpdate(() => {
    if (reply !== '') setNote(false);
  }, [reply]);

  function mode(toNote: boolean, icon: ReactNode, label: string): ReactNode {
    return (
      <Button
        variant="subtle"
        color="gray"
        size="compact-xs"
        className={classes.mode}
        data-note={toNote}
        leftSection={icon}
        aria-pressed={toNote === isNote}
        onClick={() => {
          setNote(toNote);
          setSwitches(switches + 1);
        }}
      >
        {label}
      </Button>
    );
  }

  return (
    <>
      <Group role="group" aria-label={t.modes} gap={4} px="md" w="100%" maw="56rem" mx="auto">
        {mode(false, <MessageSquare />, t.reply)}
        {mode(true, <Lock />, t.note)}
      </Group>
      {isNote ? (
        <NoteBox
          conversationId={conversation.id}
          focusRequests={focusRequests}
          onSave={view.showLatest}
        />
      ) : (
        <ReplyBox {...props} focusRequests={focusRequests} />
      )}
    </>
  );
}
