import { readSessionStorageValue, useSessionStorage } from '@mantine/hooks';
import { useRef } from 'react';
import { v4 as newKey } from 'uuid';
import type { MessageInput } from '../generated/graphql.js';
import { useViewer } from '../session/viewer.js';
import type { Uploaded } from './use-upload.js';

export interface Written {
  text: string;
  file?: Uploaded;
  /** The last event that the member had seen when they began to write it. */
  lastSeen?: string;
}

/** Gives null if the message was not taken. */
export type Send = (input: MessageInput, written?: Written) => Promise<object | null>;

interface Stored extends Written {
  /** What was sent without an answer, and so may have arrived. */
  unconfirmed?: MessageInput;
}

const BLANK: Stored = { text: '' };

interface Draft extends Written {
  setText: (text: string) => void;
  setFile: (file?: Uploaded) => void;
  setLastSeen: (cursor: string | undefined) => void;
  /** Puts a message that was not sent before whatever has been typed since. */
  putBack: (written: Written) => void;
  /** Empties the field at once, for the next message. Messages go in order, and come back if they fail. */
  sendBy: (send: Send) => Promise<void>;
}

/** What the member has typed under this name. It outlasts a look at another page, and a reload. */
export function useDraft(name: string, conversationId?: string): Draft {
  const key = `crivo.draft.${useViewer().id}.${name}`;
  const [shown, store] = useSessionStorage({
    key,
    defaultValue: BLANK,
    getInitialValueInEffect: false,
  });
  const waiting = useRef<(Written & { unconfirmed: MessageInput })[]>([]);
  // The answer may come after the member has moved on, when React no longer runs state updaters.
  const latest = (): Stored => readSessionStorageValue({ key, defaultValue: shown });

  // A test that starts over keeps its words, but an upload is of one conversation.
  const fileIn = ({ file }: Stored): Uploaded | undefined =>
    file?.conversationId === conversationId ? file : undefined;

  function change(changes: Partial<Written>): void {
    const next = { ...latest(), ...changes };
    // Words typed afresh are a new message, even if they are the same words.
    store(next.text === '' && !next.file ? BLANK : next);
  }

  function putBack(written: Stored): void {
    const since = latest();
    const text = [written.text, since.text].filter(Boolean).join('\n');
    store({ ...written, text, file: written.file ?? since.file });
  }

  async function sendBy(send: Send): Promise<void> {
    const { lastSeen, unconfirmed } = latest();
    const text = latest().text.trim();
    const file = fileIn(latest());
    if (text === '' && !file) return;
    // A request that failed may have arrived, so the same text goes again under the same key.
    const isRetry = unconfirmed?.text === text && unconfirmed.uploadId === file?.id;
    const input = isRetry ? unconfirmed : { text, uploadId: file?.id, idempotencyKey: newKey() };
    store(BLANK);

    const queue = waiting.current;
    if (queue.push({ text, file, lastSeen, unconfirmed: input }) > 1) return;
    while (queue[0] && (await send(queue[0].unconfirmed, queue[0]))) queue.shift();
    queue.splice(0).reverse().forEach(putBack);
  }

  return {
    text: shown.text,
    file: fileIn(shown),
    lastSeen: shown.lastSeen,
    setText: (text) => change({ text }),
    setFile: (file) => change({ file }),
    setLastSeen: (lastSeen) => change({ lastSeen }),
    putBack,
    sendBy,
  };
}
