/** Tells a plain answer to a reminder. Whatever is less than plain is left to the agent. */
import { hasLeft, type Message } from '../../conversations/messages/message.js';
import { HOUR_MS, MINUTE_MS } from '../../platform/time/durations.js';
import { MESSAGE_KEY } from '../reminder.js';
import { meaningsOf, meaningsOfText, type Meaning } from './meanings.js';

/** A channel's clock and this one may differ by so much. */
const CLOCK_SKEW_MS = MINUTE_MS;

export interface Answer {
  kind: 'CONFIRMS' | 'DECLINES';
  message: Message;
  /** The contact said something else too, such as a question. */
  hasMore: boolean;
}

export function isReminder({ isOutreach, idempotencyKey }: Message): boolean {
  return isOutreach && (idempotencyKey?.startsWith(MESSAGE_KEY) ?? false);
}

function isYes(meaning: Meaning): boolean {
  return meaning === 'confirms' || meaning === 'assents';
}

/** Whether it holds nothing but a yes and courtesies, and so nothing for the agent to answer. */
export function isBareYes(message: Message): boolean {
  return meaningsOf(message).every(isYes);
}

/** `isDirect`: the reminder is the only thing that these messages can be answering. */
function answerIn(run: Message[], isDirect: boolean): Answer | null {
  const said = run.flatMap((message) => meaningsOf(message).map((is) => ({ is, message })));
  const refusal = said.findLast(({ is }) => ['staysAway', 'declines', 'denies'].includes(is));
  if (refusal) {
    const isTakenBack = said
      .slice(said.indexOf(refusal))
      .some(({ is }) => (refusal.is === 'denies' ? isYes(is) : is === 'confirms'));
    if (isTakenBack || (!isDirect && refusal.is !== 'staysAway')) return null;
    return { kind: 'DECLINES', message: refusal.message, hasMore: true };
  }
  if (said.some(({ is }) => is === 'doubts')) return null;
  const hasMore = !run.every(isBareYes);
  // "Ok" before more words only takes the floor, and words before "confirmo" may be its condition.
  const yes =
    isDirect && !hasMore ? said[0] : said.find(({ is }) => is === 'confirms' || is === 'states');
  return yes && isYes(yes.is) ? { kind: 'CONFIRMS', message: yes.message, hasMore } : null;
}

function asksSomething({ text, content }: Message): boolean {
  return content?.kind === 'OPTIONS' || text.includes('?');
}

/** `since` is what the business has written since the reminder. */
function laterAnswer(run: Message[], since: Message[], earlier: Answer | null): Answer | null {
  const last = since.at(-1);
  // After a refusal the talk is of other times, and so is any "confirmo" in it.
  if (!last || since.some(isReminder) || earlier?.kind === 'DECLINES') return null;
  const outright = answerIn(run, false);
  if (outright?.kind === 'DECLINES') return outright;
  if (asksSomething(last)) return null;
  if (!earlier) return /confirm/i.test(last.text) ? null : outright;
  // One who has only been told "confirmed" may take it back.
  const retraction = since.length === 1 && !earlier.hasMore ? answerIn(run, true) : null;
  return retraction?.kind === 'DECLINES' ? retraction : null;
}

/** The contact's messages, in runs that no message of the business's breaks. */
function runsIn(messages: Message[]): Message[][] {
  const runs: Message[][] = [[]];
  for (const message of messages) {
    if (message.author === 'CONTACT') runs.at(-1)?.push(message);
    else runs.push([]);
  }
  return runs.filter((run) => run.length > 0);
}

/** The latest answer to the reminder that `messageId` names. `messages` come oldest first. */
export function answerTo(messageId: string | null, messages: Message[]): Answer | null {
  const seen = messages.filter((each) => hasLeft(each) && !each.isRating);
  const reminder = seen.find(({ id }) => id === messageId);
  if (!reminder) return null;
  const sentAt = reminder.createdAt.getTime();
  const isNear = ({ createdAt }: Message): boolean =>
    Math.abs(createdAt.getTime() - sentAt) < HOUR_MS;
  const couldAnswer = ({ writtenAt }: Message): boolean =>
    writtenAt === null || writtenAt.getTime() > sentAt - CLOCK_SKEW_MS;
  const quotesIt = ({ quote }: Message): boolean =>
    quote?.messageId === messageId || quote?.text === reminder.text;

  // A reminder may cut into a talk, and then a "sim" may be for the question before it.
  const before = seen.findLast((each) => each.position < reminder.position && !isReminder(each));
  const hasCutIn = before && before.author !== 'CONTACT' && isNear(before) && asksSomething(before);
  const later = seen.filter(
    (each) => each.position > reminder.position && !(isReminder(each) && isNear(each)),
  );

  let latest: Answer | null = null;
  for (const run of runsIn(later.filter(couldAnswer))) {
    const quoted = run.filter(({ quote }) => quote !== null);
    const since = later.filter(
      ({ author, position }) => author !== 'CONTACT' && position < (run[0]?.position ?? 0),
    );
    // A quote, as a template's button makes, says what is being answered.
    if (!quoted.every(quotesIt)) {
      latest = answerIn(quoted.filter(quotesIt), true) ?? latest;
    } else if (quoted.length > 0 || since.length === 0) {
      latest = answerIn(run, quoted.length > 0 || !hasCutIn) ?? latest;
    } else {
      latest = laterAnswer(run, since, latest) ?? latest;
    }
  }
  return latest;
}

/** A 👍 or a 👎 on the reminder's own message. */
export function answerByEmoji(message: Message, emoji: string | null): Answer | null {
  const [meaning] = meaningsOfText(emoji ?? '');
  if (meaning !== 'assents' && meaning !== 'denies') return null;
  return { kind: meaning === 'assents' ? 'CONFIRMS' : 'DECLINES', message, hasMore: false };
}
