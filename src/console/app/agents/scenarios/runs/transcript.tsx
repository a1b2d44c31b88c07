import { Badge, Text } from '@mantine/core';
import { CircleCheck, Hand, Lock, ShieldAlert } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import type { PlayedRepeatFragment } from '../../../generated/graphql.js';
import { useCheckLabel } from '../../../i18n/guardrail-texts.js';
import { Advanced } from '../../../schema-form/parts.js';
import { asText } from '../../../schema-form/plain-fields.js';
import { MessageText } from '../../../timeline/message-text.js';
import { Note, RunCard } from '../../../timeline/team-notes.js';
import { useTexts as useTimelineTexts } from '../../../timeline/texts.js';
import classes from '../../../timeline/timeline.module.css';
import type { Definition, PastMessage } from '../definition.js';
import { useAuthorNames } from '../texts.js';
import { useAnswerNames, useTexts } from './texts.js';

type Entry = PlayedRepeatFragment['transcript'][number];

interface BubbleProps {
  author: PastMessage['author'];
  text: string;
  findings?: Entry['findings'];
  isWithheld?: boolean;
}

function Bubble({ author, text, findings = [], isWithheld = false }: BubbleProps): ReactNode {
  const t = useTexts();
  const names = useAuthorNames();
  const labelOf = useCheckLabel();
  return (
    <div
      className={classes.message}
      data-own={author !== 'CONTACT'}
      data-author={author}
      data-withheld={isWithheld}
    >
      <div className={classes.bubble}>
        <MessageText text={text} author={author} />
        {findings.map((finding, index) => (
          <div key={index} className={classes.finding}>
            <ShieldAlert />
            <span>
              <strong>{labelOf(finding)}.</strong> {finding.reason}
            </span>
          </div>
        ))}
      </div>
      <div className={classes.small}>
        {isWithheld && <Lock />}
        {isWithheld ? t.withheld : names[author]}
      </div>
    </div>
  );
}

function CallCard({ call, text }: Entry): ReactNode {
  const names = useAnswerNames();
  if (!call) return null;
  const { trigger, status, answeredBy } = call;
  const isMissing = answeredBy === 'MISSING_STUB';
  // A stub that fails, or one whose draft was withheld, is better told by its status.
  const isPlain = status === 'SUCCEEDED' || status === 'SIMULATED';
  const badge =
    answeredBy && answeredBy !== 'ACTION' && (isPlain || isMissing) ? (
      <Badge color={isMissing ? 'orange' : 'blue'} flex="none">
        {names[answeredBy]}
      </Badge>
    ) : undefined;
  const run = { triggerName: trigger, status, arguments: call.arguments, result: text };
  return <RunCard run={run} badge={badge} />;
}

function Step({ entry }: { entry: Entry }): ReactNode {
  const { handedOff, resolved } = useTimelineTexts();
  const { kind, text, findings } = entry;
  switch (kind) {
    case 'CALL':
      return <CallCard {...entry} />;
    case 'HANDOFF':
      return (
        <Note icon={Hand}>
          <strong>{handedOff}.</strong> {text}
        </Note>
      );
    case 'RESOLVED':
      return <Note icon={CircleCheck}>{resolved}</Note>;
    case 'WITHHELD':
      return <Bubble author="AGENT" text={text} findings={findings} isWithheld />;
    default:
      return <Bubble author={kind} text={text} findings={findings} />;
  }
}

function History({ messages }: { messages: PastMessage[] }): ReactNode {
  const t = useTexts();
  return (
    <Advanced label={t.history(messages.length)} startsOpen={false} hasFault={false}>
      <div className={classes.entries} data-flush>
        {messages.map(({ author, calls = [], text }, index) => (
          <Fragment key={index}>
            {calls.map(({ trigger, arguments: given, result }, place) => (
              <RunCard
                key={place}
                run={{
                  triggerName: trigger,
                  status: 'SUCCEEDED',
                  arguments: given,
                  result: asText(result),
                }}
                badge={<Badge color="gray">{t.recorded}</Badge>}
              />
            ))}
            {text !== undefined && <Bubble author={author} text={text} />}
          </Fragment>
        ))}
      </div>
    </Advanced>
  );
}

interface Props {
  definition: Definition;
  entries: Entry[];
}

export function Transcript({ definition: { goal, history }, entries }: Props): ReactNode {
  const t = useTexts();
  return (
    <>
      {goal !== undefined && (
        <Text c="dimmed">
          {t.goal} {goal}
        </Text>
      )}
      {history.length > 0 && <History messages={history} />}
      <div className={classes.entries} data-flush>
        {entries.map((entry, index) => (
          <Step key={index} entry={entry} />
        ))}
      </div>
    </>
  );
}
