import { ActionIcon, Textarea } from '@mantine/core';
import { useMediaQuery } from '@mantine/hooks';
import { SendHorizontal } from 'lucide-react';
import { useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { v4 as newKey } from 'uuid';
import type { MessageInput } from '../generated/graphql.js';
import { useTexts } from './texts.js';
import classes from './timeline.module.css';

interface ComposerProps {
  label: string;
  text: string;
  setText: (update: (text: string) => string) => void;
  /** Gives null if the message was not taken. Its text then stays in the field. */
  onSend: (input: MessageInput) => Promise<object | null>;
}

export function Composer({ label, text, setText, onSend }: ComposerProps): ReactNode {
  const t = useTexts();
  const isTouch = useMediaQuery('(pointer: coarse)');
  const [isSending, setSending] = useState(false);
  const unanswered = useRef<MessageInput | null>(null);
  const canSend = text.trim() !== '' && !isSending;

  async function send(): Promise<void> {
    if (!canSend) return;
    // A request that failed may have arrived, so the same text goes again under the same key.
    if (unanswered.current?.text !== text.trim()) {
      unanswered.current = { text: text.trim(), idempotencyKey: newKey() };
    }
    setSending(true);
    if (await onSend(unanswered.current)) {
      unanswered.current = null;
      // What was typed meanwhile is the start of the next message.
      setText((now) => (now.startsWith(text) ? now.slice(text.length) : now));
    }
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
        variant="unstyled"
        flex={1}
        autosize
        maxRows={8}
        aria-label={label}
        placeholder={label}
        value={text}
        onChange={({ target: { value } }) => setText(() => value)}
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
