import { ActionIcon, FileButton, Pill, Textarea } from '@mantine/core';
import { useCallbackRef, useMediaQuery } from '@mantine/hooks';
import { Paperclip, SendHorizontal } from 'lucide-react';
import { useEffect, useRef, type KeyboardEvent, type ReactNode } from 'react';
import { useSavedReplies } from '../saved-replies/use-saved-replies.js';
import { useFileTexts } from './file-texts.js';
import { useTexts } from './texts.js';
import classes from './timeline.module.css';
import { useDraft, type Send } from './use-draft.js';
import { ACCEPTED, useUpload } from './use-upload.js';

interface ComposerProps {
  label: string;
  draftName: string;
  /** As it appears, except where that would raise a keyboard over the messages. */
  takesFocus?: boolean;
  /** Each rise puts the focus in the field. */
  focusRequests?: number;
  /** Words can be typed, but not sent yet. */
  isWaiting?: boolean;
  /** The conversation that takes files, or how to start it. Without this, there is no way to attach any. */
  uploadsTo?: { id: string | undefined; open?: () => Promise<string | undefined> };
  /** The conversation whose names fill the saved replies. Without this, none are offered. */
  repliesFor?: string;
  sendLabel?: string;
  onSend: Send;
}

function focusAtEnd(field: HTMLTextAreaElement): void {
  field.focus();
  field.setSelectionRange(field.value.length, field.value.length);
}

export function Composer({
  label,
  draftName,
  takesFocus,
  focusRequests = 0,
  isWaiting = false,
  uploadsTo,
  repliesFor,
  sendLabel,
  onSend,
}: ComposerProps): ReactNode {
  const t = useTexts();
  const isTouch = useMediaQuery('(pointer: coarse)', false, { getInitialValueInEffect: false });
  const fileTexts = useFileTexts();
  const { text, setText, file, setFile, sendBy } = useDraft(draftName, uploadsTo?.id);
  const uploading = useUpload();
  const resetPicker = useRef<() => void>(null);
  const field = useRef<HTMLTextAreaElement>(null);
  const replies = useSavedReplies({ conversationId: repliesFor, field, text, setText });
  // A message that waits for the one before it must go where that one went.
  const sendNow = useCallbackRef(onSend);
  const canSend = (text.trim() !== '' || file !== undefined) && !isWaiting && !uploading.isBusy;

  useEffect(() => {
    // Words that were meant for the search box must not end up before a contact.
    if (document.activeElement?.closest('input, textarea, [role="dialog"]')) return;
    if (takesFocus && !isTouch && field.current) focusAtEnd(field.current);
  }, [takesFocus, isTouch]);

  useEffect(() => {
    if (focusRequests > 0 && field.current) focusAtEnd(field.current);
  }, [focusRequests]);

  function send(): void {
    if (!canSend) return;
    void sendBy(sendNow);
    // The button is about to be disabled, and would drop the focus.
    field.current?.focus();
  }

  async function attach(picked: File | null | undefined): Promise<void> {
    if (!picked || !uploadsTo || uploading.isBusy) return;
    const conversationId = uploadsTo.id ?? (await uploadsTo.open?.());
    const uploaded = conversationId && (await uploading.upload(conversationId, picked));
    // Or picking the same file again would be no change.
    resetPicker.current?.();
    if (uploaded) setFile(uploaded);
    if (!isTouch) field.current?.focus();
  }

  function sendOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing || isTouch) return;
    event.preventDefault();
    send();
  }

  return (
    <>
      {file && (
        <Pill
          size="md"
          mb={4}
          maw="100%"
          flex="none"
          style={{ alignSelf: 'flex-start' }}
          withRemoveButton
          removeButtonProps={{ 'aria-label': fileTexts.detach, 'aria-hidden': false, tabIndex: 0 }}
          onRemove={() => setFile(undefined)}
        >
          {file.fileName}
        </Pill>
      )}
      <div className={classes.composer}>
        <Textarea
          ref={field}
          {...replies.fieldProps}
          variant="unstyled"
          flex={1}
          autosize
          maxRows={8}
          aria-label={label}
          placeholder={label}
          value={text}
          onChange={(event) => setText(event.target.value)}
          onKeyDown={sendOnEnter}
          onPaste={({ clipboardData: pasted }) => {
            // A spreadsheet's cells are copied both as text and as a picture.
            if (!pasted.types.includes('text/plain')) void attach(pasted.files[0]);
          }}
        />
        {replies.controls}
        {uploadsTo && (
          <FileButton
            accept={ACCEPTED}
            resetRef={resetPicker}
            onChange={(picked) => void attach(picked)}
          >
            {(props) => (
              <ActionIcon
                {...props}
                variant="subtle"
                color="gray"
                size={32}
                mb={2}
                aria-label={fileTexts.attach}
                loading={uploading.isBusy}
              >
                <Paperclip />
              </ActionIcon>
            )}
          </FileButton>
        )}
        <ActionIcon
          size={32}
          mb={2}
          aria-label={sendLabel ?? t.send}
          disabled={!canSend}
          onClick={send}
        >
          <SendHorizontal />
        </ActionIcon>
      </div>
    </>
  );
}
