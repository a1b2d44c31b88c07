import { useQuery } from '@apollo/client/react';
import { ActionIcon } from '@mantine/core';
import { useDidUpdate, useDisclosure } from '@mantine/hooks';
import { MessageSquareText } from 'lucide-react';
import {
  lazy,
  Suspense,
  useId,
  useState,
  type KeyboardEvent,
  type ReactNode,
  type RefObject,
  type SyntheticEvent,
  type TextareaHTMLAttributes,
} from 'react';
import { flushSync } from 'react-dom';
import { FilledRepliesDocument } from '../generated/graphql.js';
import { useCommonTexts } from '../i18n/common-texts.js';
import { Picker } from './picker.js';
import { commandAt, search } from './search.js';
import { useTexts } from './texts.js';

const ManageDialog = lazy(async () => ({
  default: (await import('./manage-dialog.js')).ManageDialog,
}));

const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

interface Writing {
  /** Whose names fill the replies. Without it, "/" is only a character. */
  conversationId: string | undefined;
  field: RefObject<HTMLTextAreaElement | null>;
  text: string;
  setText: (text: string) => void;
}

interface SavedReplies {
  fieldProps: TextareaHTMLAttributes<HTMLTextAreaElement>;
  /** The button, the list and the dialog. The list opens above the nearest positioned parent. */
  controls: ReactNode;
}

/** Offers the saved replies while a "/word" is being typed. Picking one inserts it, and sends nothing. */
export function useSavedReplies({ conversationId, field, text, setText }: Writing): SavedReplies {
  const t = useTexts();
  const common = useCommonTexts();
  const id = useId();
  const [caret, setCaret] = useState<number | null>(null);
  const [dismissedAt, setDismissedAt] = useState<number | null>(null);
  const [moved, setMoved] = useState({ word: '', to: 0 });
  const [isManaging, dialog] = useDisclosure();
  // The dialog's steps replace each other, so the last one does not know where the focus came from.
  useDidUpdate(() => {
    if (!isManaging) field.current?.focus();
  }, [isManaging]);

  const typed = conversationId && caret !== null ? commandAt(text, caret) : null;
  if (dismissedAt !== null && text[dismissedAt] !== '/') setDismissedAt(null);
  const command = typed?.start === dismissedAt || isManaging ? null : typed;
  const { data, error } = useQuery(FilledRepliesDocument, {
    variables: { conversationId: conversationId ?? '' },
    skip: !command,
    // Each opening asks again, since a colleague may have edited one, or the contact given a name.
    nextFetchPolicy: 'cache-and-network',
  });

  const all = data?.savedReplies.nodes;
  const word = command?.word ?? '';
  // Within a sentence, as in "R$ 50 /mês", Enter must still send unless a shortcut is meant.
  const isAlone = text.slice(0, command?.start).trim() === '';
  const replies = search(all ?? [], word, ({ filledText }) => (isAlone ? filledText : ''));
  const isOpen =
    command !== null && (isAlone || word === '' || replies.length > 0 || (!all && !error));
  const active = moved.word === word ? Math.min(moved.to, replies.length) : 0;

  function replace(start: number, end: number, words: string): void {
    flushSync(() => setText(text.slice(0, start) + words + text.slice(end)));
    field.current?.focus();
    field.current?.setSelectionRange(start + words.length, start + words.length);
    setCaret(start + words.length);
    setMoved({ word: '', to: 0 });
  }

  function pick(place: number): void {
    const reply = replies[place];
    if (reply && command) replace(command.start, command.end, reply.filledText);
    else dialog.open();
  }

  function begin(): void {
    const at = typed?.end ?? field.current?.selectionEnd ?? text.length;
    setDismissedAt(null);
    replace(at, at, typed ? '' : /\S/.test(text.charAt(at - 1)) ? ' /' : '/');
  }

  function takeKey(event: KeyboardEvent): void {
    const { key, altKey, shiftKey, nativeEvent } = event;
    if (!isOpen || altKey || shiftKey || nativeEvent.isComposing) return;
    const step = STEPS[key];
    const places = replies.length + 1;
    if (step) setMoved({ word, to: (active + step + places) % places });
    else if (key === 'Escape') setDismissedAt(command.start);
    else if (key !== 'Enter' && !(key === 'Tab' && replies[active])) return;
    // Until the list is in, Enter does nothing, so that "/horario" never reaches the contact.
    else if (all ?? error) pick(active);
    event.preventDefault();
    event.stopPropagation();
  }

  function heading(): string {
    if (!all) return error ? t.failed : common.loading;
    if (replies.length > 0) return t.found(replies.length);
    return all.length === 0 ? t.none : t.noMatch;
  }

  if (!conversationId) return { fieldProps: {}, controls: null };
  const followCaret = ({ currentTarget }: SyntheticEvent<HTMLTextAreaElement>): void =>
    setCaret(currentTarget.selectionEnd);
  return {
    fieldProps: {
      'aria-autocomplete': 'list',
      'aria-haspopup': 'listbox',
      ...(isOpen && { 'aria-controls': id, 'aria-activedescendant': `${id}-${active}` }),
      onKeyDownCapture: takeKey,
      onInput: followCaret,
      onSelect: followCaret,
      onFocus: followCaret,
      onBlur: () => setCaret(null),
    },
    controls: (
      <>
        <ActionIcon
          variant="subtle"
          color="gray"
          size={32}
          mb={2}
          aria-label={t.title}
          title={`${t.title} (/)`}
          onMouseDown={(event) => event.preventDefault()}
          onClick={begin}
        >
          <MessageSquareText />
        </ActionIcon>
        {isOpen && (
          <Picker id={id} heading={heading()} replies={replies} active={active} onPick={pick} />
        )}
        <Suspense>{isManaging && <ManageDialog onClose={dialog.close} />}</Suspense>
      </>
    ),
  };
}
