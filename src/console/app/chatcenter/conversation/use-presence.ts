import { useApolloClient } from '@apollo/client/react';
import { useDocumentVisibility } from '@mantine/hooks';
import { print } from 'graphql';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import {
  ColleaguesDocument,
  SetTypingDocument,
  type ColleaguesSubscription,
} from '../../generated/graphql.js';
import { useSession } from '../../session/session.js';

const RECONNECT_MS = 3_000;
/** Well within the 12 seconds for which the server shows it. */
const REPEAT_TYPING_MS = 4_000;
const TYPING_PAUSE_MS = 6_000;

export type Colleague = ColleaguesSubscription['conversationPresence'][number];

/** Who else is at the conversation. They see this member too, while the tab is visible. */
export function useColleagues(id: string): Colleague[] {
  const { socket } = useSession().connection;
  const isVisible = useDocumentVisibility() === 'visible' && !document.hidden;
  const [colleagues, setColleagues] = useState<Colleague[]>([]);

  useEffect(() => {
    if (!isVisible) return;
    let stop: () => void;
    function subscribe(): void {
      stop = socket.subscribe<ColleaguesSubscription>(
        { query: print(ColleaguesDocument), variables: { id } },
        {
          next: ({ data }) => setColleagues(data?.conversationPresence ?? []),
          error() {
            setColleagues([]);
            if (isOver) return;
            const timer = setTimeout(subscribe, RECONNECT_MS);
            stop = () => clearTimeout(timer);
          },
          complete() {},
        },
      );
    }
    let isOver = false;
    subscribe();
    return () => {
      isOver = true;
      stop();
    };
  }, [socket, id, isVisible]);
  return isVisible ? colleagues : [];
}

/** Tells colleagues while the text is changing. A draft that only lies there is not typing. */
export function useTypingSignal(id: string, text: string): void {
  const apollo = useApolloClient();
  const before = useRef(text);
  const toldAt = useRef(0);

  const tell = useEffectEvent((isTyping: boolean): void => {
    const isNews = isTyping ? Date.now() - toldAt.current > REPEAT_TYPING_MS : toldAt.current > 0;
    if (!isNews) return;
    toldAt.current = isTyping ? Date.now() : 0;
    // A sign that is lost expires by itself.
    apollo.mutate({ mutation: SetTypingDocument, variables: { id, isTyping } }).catch(() => {});
  });

  useEffect(() => {
    if (text === before.current) return;
    before.current = text;
    tell(text !== '');
    const pause = setTimeout(() => tell(false), TYPING_PAUSE_MS);
    return () => clearTimeout(pause);
  }, [text]);
  useEffect(() => () => tell(false), []);
}
