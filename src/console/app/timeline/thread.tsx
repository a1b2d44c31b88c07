import { ActionIcon, Box, Button, Divider, Loader } from '@mantine/core';
import { ArrowDown } from 'lucide-react';
import { Fragment, useRef, useState, type ReactNode } from 'react';
import type { ShownMessageFragment } from '../generated/graphql.js';
import { useFormats } from '../i18n/formats.js';
import { Failure, Loading } from '../ui/states.js';
import { entriesOf, messagesOf, type TimelineEvent } from './entries.js';
import { MessageBubble } from './message-bubble.js';
import { TeamNote } from './team-notes.js';
import { useTexts } from './texts.js';
import classes from './timeline.module.css';
import type { Timeline } from './use-timeline.js';

/** How far from the latest message, in pixels, the way back is offered. */
const FAR_AWAY = 240;

interface ThreadProps {
  timeline: Timeline;
  names: { contact: string; agent: string };
  /** The reader writes as the contact, as in a test or with the copilot. */
  playsContact?: boolean;
  isThinking?: boolean;
  /** Which of the team's notes to show. All, if left out. */
  showsNote?: (event: TimelineEvent) => boolean;
  onPick?: (title: string) => void;
  actionFor?: (message: ShownMessageFragment) => ReactNode;
}

function Entries(props: ThreadProps & { events: TimelineEvent[] }): ReactNode {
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
          onPick={entry.message === latest ? onPick : undefined}
          action={actionFor?.(entry.message)}
        />
      ) : (
        showsNote(entry) && <TeamNote event={entry} />
      )}
    </Fragment>
  ));
}

export function Thread(props: ThreadProps): ReactNode {
  const { events, trouble, hasEarlier, loadEarlier } = props.timeline;
  const t = useTexts();
  const scroller = useRef<HTMLDivElement>(null);
  const [isAway, setAway] = useState(false);

  if (!events) {
    return (
      <Box p="md" flex={1}>
        {trouble ? <Failure error={trouble} /> : <Loading />}
      </Box>
    );
  }
  return (
    <div className={classes.frame}>
      <div
        ref={scroller}
        className={classes.scroller}
        role="log"
        aria-label={t.messages}
        tabIndex={0}
        onScroll={({ currentTarget }) => setAway(currentTarget.scrollTop < -FAR_AWAY)}
      >
        <div className={classes.entries} data-plays-contact={props.playsContact}>
          {hasEarlier && (
            <Button variant="default" size="xs" mx="auto" onClick={() => void loadEarlier()}>
              {t.earlier}
            </Button>
          )}
          <Entries {...props} events={events} />
          {props.isThinking && (
            <Box className={classes.small} ml={props.playsContact ? 0 : 'auto'}>
              <Loader type="dots" size={18} color="gray" /> {t.thinking}
            </Box>
          )}
        </div>
      </div>
      {isAway && (
        <ActionIcon
          variant="default"
          size="lg"
          radius="xl"
          pos="absolute"
          bottom={12}
          right="50%"
          aria-label={t.toLatest}
          onClick={() => scroller.current?.scrollTo({ top: 0 })}
        >
          <ArrowDown />
        </ActionIcon>
      )}
    </div>
  );
}
