import { ActionIcon, Box, Button, Divider, Loader } from '@mantine/core';
import { ArrowDown } from 'lucide-react';
import {
  Fragment,
  memo,
  useEffect,
  useImperativeHandle,
  useLayoutEffect,
  useState,
  type ReactNode,
  type Ref,
} from 'react';
import type { ShownMessageFragment } from '../generated/graphql.js';
import { useFormats } from '../i18n/formats.js';
import { Failure, Loading } from '../ui/states.js';
import {
  cursorOfMessage,
  entriesOf,
  indexOf,
  messagesAfter,
  messagesOf,
  type TimelineEvent,
} from './entries.js';
import { MessageBubble } from './message-bubble.js';
import { TeamNote } from './team-notes.js';
import { useTexts } from './texts.js';
import classes from './timeline.module.css';
import { useScroller } from './use-scroller.js';
import { useSeek } from './use-seek.js';
import { useSeen } from './use-seen.js';
import type { Timeline } from './use-timeline.js';

export interface ThreadHandle {
  toEnd: () => void;
}

interface ThreadProps {
  ref?: Ref<ThreadHandle>;
  timeline: Timeline;
  names: { contact: string; agent: string };
  /** The reader writes as the contact, as in a test or with the copilot. */
  playsContact?: boolean;
  isThinking?: boolean;
  /** Which of the team's notes to show. All, if left out. */
  showsNote?: (event: TimelineEvent) => boolean;
  onPick?: (title: string) => void;
  actionFor?: (message: ShownMessageFragment) => ReactNode;
  /** The message to open at, however far back it is. */
  soughtId?: string;
  /** Something lies over it, so nothing in it is being seen. */
  isCovered?: boolean;
  /** Called with the cursor of the last event that the reader has seen. */
  onSeen?: (cursor: string | undefined) => void;
  /** What follows the last event. */
  children?: ReactNode;
}

type EntriesProps = Omit<ThreadProps, 'timeline' | 'ref'> & { events: TimelineEvent[] };

/** Memoised, since scrolling renders the thread again. */
const Entries = memo(function Entries(props: EntriesProps): ReactNode {
  const { events, names, playsContact = false, showsNote = () => true, onPick, actionFor } = props;
  const t = useTexts();
  const formats = useFormats();
  const entries = entriesOf(events);
  const latest = messagesOf(entries).at(-1);
  const today = formats.date(new Date().toISOString());
  const days = entries.map(({ at }) => formats.date(at));

  return entries.map((entry, index) => (
    <Fragment key={entry.cursor}>
      {!playsContact && days[index] !== days[index - 1] && (
        <Divider label={days[index] === today ? t.today : days[index]} color="var(--crivo-line)" />
      )}
      {'message' in entry ? (
        <MessageBubble
          message={entry.message}
          name={entry.message.author === 'CONTACT' ? names.contact : names.agent}
          isOwn={(entry.message.author === 'CONTACT') === playsContact}
          isSought={entry.message.id === props.soughtId}
          onPick={entry.message === latest ? onPick : undefined}
          action={actionFor?.(entry.message)}
        />
      ) : (
        showsNote(entry) && <TeamNote event={entry} />
      )}
    </Fragment>
  ));
});

function ToLatest({ newCount, onClick }: { newCount: number; onClick: () => void }): ReactNode {
  const t = useTexts();
  const shared = { className: classes.toLatest, radius: 'xl', onClick };
  return newCount > 0 ? (
    <Button {...shared} size="xs" leftSection={<ArrowDown />}>
      {t.newMessages(newCount)}
    </Button>
  ) : (
    <ActionIcon {...shared} variant="default" size="lg" aria-label={t.toLatest}>
      <ArrowDown />
    </ActionIcon>
  );
}

function LoadedThread(props: ThreadProps & { events: TimelineEvent[] }): ReactNode {
  const { ref, timeline, events, playsContact, soughtId, isCovered, onSeen } = props;
  const t = useTexts();
  const { ref: box, onScroll, isAtEnd, lastInView, toEnd, toMessage } = useScroller();
  const isSeeking = useSeek(timeline, soughtId, toMessage);
  const latest = events.at(-1)?.cursor;
  const inView = isAtEnd ? latest : cursorOfMessage(events, lastInView);
  const seen = useSeen(events, isSeeking || isCovered ? undefined : inView);
  const [latestAtFirst] = useState(latest);
  const known = Math.max(...[latestAtFirst, seen, inView].map((each) => indexOf(events, each)));
  const newCount = messagesAfter(events, events[known]?.cursor).length;
  const ownLatestId =
    playsContact &&
    messagesOf(entriesOf(events)).findLast(({ author }) => author === 'CONTACT')?.id;

  useImperativeHandle(ref, () => ({ toEnd }), [toEnd]);
  useLayoutEffect(() => onSeen?.(seen), [seen, onSeen]);
  useEffect(() => {
    if (ownLatestId) toEnd();
  }, [ownLatestId, toEnd]);

  return (
    <div className={classes.frame}>
      <div
        ref={box}
        className={classes.scroller}
        role="log"
        aria-label={t.messages}
        aria-busy={isSeeking}
        tabIndex={0}
        onScroll={onScroll}
      >
        <div className={classes.entries} data-plays-contact={playsContact}>
          {timeline.hasEarlier && (
            <Button
              variant="default"
              size="xs"
              mx="auto"
              onClick={() => void timeline.loadEarlier()}
            >
              {t.earlier}
            </Button>
          )}
          <Entries
            events={events}
            names={props.names}
            playsContact={playsContact}
            showsNote={props.showsNote}
            onPick={props.onPick}
            actionFor={props.actionFor}
            soughtId={soughtId}
          />
          {props.children}
          {props.isThinking && (
            <Box className={classes.small} ml={playsContact ? 0 : 'auto'}>
              <Loader type="dots" size={18} color="gray" /> {t.thinking}
            </Box>
          )}
        </div>
      </div>
      {!isAtEnd && <ToLatest newCount={newCount} onClick={toEnd} />}
    </div>
  );
}

export function Thread(props: ThreadProps): ReactNode {
  const { events, trouble } = props.timeline;
  if (events) return <LoadedThread {...props} events={events} />;
  return (
    <Box flex={1} mih={0} style={{ overflowY: 'auto' }}>
      <div className={classes.entries}>
        {trouble ? <Failure error={trouble} /> : <Loading />}
        {props.children}
      </div>
    </Box>
  );
}
