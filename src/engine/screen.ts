import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import pMap from 'p-map';
import type { ConversationEditor } from '../conversations/conversation-editor.js';
import { Message, wordsOf } from '../conversations/messages/message.js';
import { routeBurst } from '../guardrails/screening/route-burst.js';
import {
  screenLocally,
  screenMessage,
  toScreened,
} from '../guardrails/screening/screen-message.js';
import type { Database } from '../platform/database/database.js';
import { statement } from '../platform/database/statement.js';
import type { Jobs } from '../platform/jobs/jobs.js';
import { recordScreening } from '../reviews/record.js';
import type { Ending, ScreenedMessage } from './ending.js';
import type { TurnSetup } from './setup.js';

const CONCURRENCY = 10;

const saveScreened = statement<[Message['screened'], id: string]>(
  'update message set screened = $1 where id = $2',
);

/** Screens those of a turn's messages that have not been, and notes on each what the agent gets. */
export function screenBurst(messages: Message[], setup: TurnSetup): Promise<ScreenedMessage[]> {
  const { onInput, rules } = setup;
  const hasScreening = onInput.length > 0 || rules.length > 0;
  const unscreened = hasScreening ? messages.filter(({ screened }) => screened === null) : [];
  const judge = setup.judgeFor('SCREENING');

  let pause: Promise<unknown> = Promise.resolve();

  return pMap(
    unscreened,
    async (message) => {
      // The detectors hold the thread, so other work gets a go between any two messages.
      pause = pause.then(() => yieldToEventLoop());
      await pause;
      const words = wordsOf(message);
      const result = await screenMessage(words, onInput, rules, judge, { mayPostpone: true });
      message.screened = toScreened(words, result);
      return { message, result };
    },
    { concurrency: CONCURRENCY },
  );
}

/** The ending that screening decides, or null when the agent is to answer. */
export function endingOfScreenings(screenings: ScreenedMessage[]): Ending | null {
  if (screenings.length === 0) return null;
  const route = routeBurst(screenings.map(({ result }) => result));
  if (route.to === 'agent') return null;
  if (route.to === 'team') return { screenings, handoff: route.handoff };
  if (route.to === 'nobody') return { screenings };
  return { screenings, reply: { text: route.text, draftId: null, parts: [] } };
}

/** The messages that no turn screened, as those that the team handled, pass the local checks once. */
export async function screenHistory(
  db: Database,
  messages: Message[],
  { onInput }: TurnSetup,
): Promise<void> {
  if (onInput.length === 0) return;
  for (const message of messages) {
    if (message.author !== 'CONTACT' || message.screened !== null) continue;
    // Its words are still to come, and must not find it screened already.
    if (message.awaitsTranscript) continue;
    const words = wordsOf(message);
    message.screened = toScreened(words, screenLocally(words, onInput));
    await db.fork().nativeUpdate(Message, message.id, { screened: message.screened });
  }
}

export function recordScreenings(
  editor: ConversationEditor,
  jobs: Jobs,
  screenings: ScreenedMessage[],
): void {
  for (const { message, result } of screenings) {
    editor.tx.write(saveScreened(message.screened, message.id));
    recordScreening(editor, jobs, message.id, result);
  }
}
