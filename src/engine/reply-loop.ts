/** Tells when another program answers each of the agent's replies, which would never end. */
import type { Conversation } from '../conversations/conversation.js';
import type { Handoff } from '../conversations/handoff.js';
import type { Message } from '../conversations/messages/message.js';

const EXCHANGES_WATCHED = 25;
/** Below all of them, since a slow network makes some of a program's answers look typed. */
const AUTOMATIC_EXCHANGES = 20;
/** Nobody reads a reply and answers sooner, nor keeps up 12 characters a second. */
const READING_MS = 1_000;
const MS_PER_CHARACTER = 80;
/** People do answer "sim" or "isso mesmo" to question after question. */
const MIN_REPEATED_CHARACTERS = 12;

export const REPLY_LOOP: Handoff = {
  reason: 'REPLY_LOOP',
  detail:
    'O contato parece ser um robô: responde a cada mensagem na hora, ou sempre igual. O agente parou, para que o número não seja bloqueado.',
};

type Said = Pick<Message, 'author' | 'text' | 'content' | 'position' | 'createdAt'>;

/** The first thing that the contact sent after a reply. */
interface Answer {
  /** Empty for a voice note or a tapped button, which nobody types. */
  typed: string;
  afterMs: number;
}

function typedIn({ text, content }: Said): string {
  if (content === null) return text;
  return content.kind === 'ATTACHMENT' && content.mediaType !== 'AUDIO' ? text : '';
}

function answersIn(messages: Said[]): Answer[] {
  return messages.flatMap((message, index) => {
    const before = messages[index - 1];
    if (message.author !== 'CONTACT' || before?.author !== 'AGENT') return [];
    const afterMs = message.createdAt.getTime() - before.createdAt.getTime();
    return { typed: typedIn(message), afterMs };
  });
}

/** Programs put the time or a ticket's number into a fixed text. */
function wordingOf({ typed }: Answer): string {
  return typed.replace(/\d+/g, '0');
}

function isAutomatic(answer: Answer, index: number, answers: Answer[]): boolean {
  const { typed, afterMs } = answer;
  if (afterMs < READING_MS + typed.length * MS_PER_CHARACTER) return true;
  const isRepeat = (other: Answer, otherIndex: number): boolean =>
    otherIndex !== index && wordingOf(other) === wordingOf(answer);
  return typed.length >= MIN_REPEATED_CHARACTERS && answers.some(isRepeat);
}

/** Only on a channel: whoever calls the API is a program anyway, and has rates of its own. */
export function isReplyLoop(
  { channelId, returnedAtPosition }: Pick<Conversation, 'channelId' | 'returnedAtPosition'>,
  messages: Said[],
): boolean {
  if (channelId === null) return false;
  const sinceReturn = messages
    .filter(({ position }) => position > (returnedAtPosition ?? 0))
    .sort((a, b) => a.position - b.position);
  const answers = answersIn(sinceReturn).slice(-EXCHANGES_WATCHED);
  return (
    answers.length === EXCHANGES_WATCHED &&
    answers.filter(isAutomatic).length >= AUTOMATIC_EXCHANGES
  );
}
