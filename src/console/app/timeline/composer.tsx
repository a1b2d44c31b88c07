import { ActionIcon, Textarea } from '@mantine/core';
import { useMediaQuery } from '@mantine/hooks';
import { SendHorizontal } from 'lucide-react';
import { useEffect, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { useTexts } from './texts.js';
import classes from './timeline.module.css';
import { useDraft, type Send } from './use-draft.js';

interface ComposerProps {
  label: string;
  draftName: string;
  /** As it appears, except where that would raise a keyboard over the messages. */
  takesFocus?: boolean;
  onSend: Send;
}

function focusAtEnd(field: HTMLTextAreaElement): void {
  // Words that were meant for the search box must not end up before a contact.
  if (document.activeElement?.closest('input, textarea, [role="dialog"]')) return;
  field.focus();
  field.setSelectionRange(field.value.length, field.value.length);
}

export function Composer({ label, draftName, takesFocus, onSend }: ComposerProps): ReactNode {
  const t = useTexts();
  const isTouch = useMediaQuery('(pointer: coarse)', false, { getInitialValueInEffect: false });
  const { text, setText, sendBy } = useDraft(draftName);
  const field = useRef<HTMLTextAreaElement>(null);
  const [isSending, setSending] = useState(false);
  const canSend = text.trim() !== '' && !isSending;

  useEffect(() => {
    if (takesFocus && !isTouch && field.current) focusAtEnd(field.current);
  }, [takesFocus, isTouch]);

  async function send(): Promise<void> {
    if (!canSend) return;
    setSending(true);
    await sendBy(onSend);
    setSending(false);
  }

  function sendOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing || isTouch) return;
    event.preventDefault();
    void send();
  }

  return (
    <div className={classes.composer}>
      <Textarea
        ref={field}
        variant="unstyled"
        flex={1}
        autosize
        maxRows={8}
        aria-label={label}
        placeholder={label}
        value={text}
        onChange={(event) => setText(event.target.value)}
        onKeyDown={sendOnEnter}
      />
      <ActionIcon
        size={32}
        mb={2}
        aria-label={t.send}
        disabled={!canSend}
        onClick={() => void send()}
      >
        <SendHorizontal />
      </ActionIcon>
    </div>
  );
}
