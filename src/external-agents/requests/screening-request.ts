/** Screens a message that reached an external agent's own channel, as a turn screens any other. */
import type { Agent } from '../../agents/agent.js';
import type { Conversation } from '../../conversations/conversation.js';
import type { Message } from '../../conversations/messages/message.js';
import { endingOfScreenings, screenBurst } from '../../engine/screen.js';
import type { Ending } from '../../engine/ending.js';
import { CAP_REACHED, conclude } from '../../engine/settle.js';
import { loadSetup } from '../../engine/setup.js';
import { TurnEnded } from '../../engine/turn.js';
import { toFindings, type ScreeningAnswer } from './answers.js';
import type { RequestDependencies } from './dependencies.js';
import { findAnswer, noteMessage, type Subject } from './external-chats.js';
import type { ScreeningFields } from './fields.js';

/** More than any burst. An agent that never asks for a review must not grow the list for ever. */
const MAX_SCREENED_KEPT = 50;

interface Screened extends Ending {
  isForAgent?: boolean;
}

type Told = Pick<ScreeningAnswer, 'verdict' | 'text' | 'warnings'>;

async function screen(
  deps: RequestDependencies,
  agent: Agent,
  conversation: Conversation,
  message: Message,
): Promise<Screened> {
  if (conversation.status !== 'AGENT') return {};
  const setup = await loadSetup(deps, { agent, conversation });
  if (await deps.meter.hasReachedCap(setup.workspace)) return { handoff: CAP_REACHED };
  // A copy of this request may have screened the message meanwhile.
  message.screened = null;
  const screenings = await screenBurst([message], setup);
  return endingOfScreenings(screenings) ?? { screenings, isForAgent: true };
}

function tell({ isForAgent, reply, handoff }: Screened, message: Message, agent: Agent): Told {
  if (handoff) return { verdict: 'HOLD', text: agent.holdingMessage, warnings: [] };
  if (reply) return { verdict: 'SEND', text: reply.text, warnings: [] };
  if (!isForAgent) return { verdict: 'SKIP', text: null, warnings: [] };
  const { text, screened } = message;
  return { verdict: 'ANSWER', text: screened?.text ?? text, warnings: screened?.warnings ?? [] };
}

export async function requestScreening(
  deps: RequestDependencies,
  subject: Subject,
  fields: ScreeningFields,
): Promise<ScreeningAnswer> {
  const { agent } = subject;
  const key = fields.idempotencyKey === undefined ? null : `screening ${fields.idempotencyKey}`;
  const begun = await deps.externalChats.open(subject, async (editor) => ({
    stored: await findAnswer<ScreeningAnswer>(editor, key),
    message: await noteMessage(editor, fields.message, key),
    conversation: editor.conversation,
  }));
  if (begun.stored) return begun.stored;
  const { message } = begun;
  const ending = await screen(deps, agent, begun.conversation, message);

  return deps.externalChats.answerOnce(begun.conversation.id, key, async (editor, chat) => {
    const { conversation } = editor;
    const maySpeak =
      conversation.status === 'AGENT' && conversation.takeovers === begun.conversation.takeovers;
    await conclude(editor, deps, { agent, turnId: null, maySpeak }, ending);
    const told = tell(maySpeak ? ending : {}, message, agent);
    if (told.verdict === 'SEND' || told.verdict === 'HOLD') editor.record(TurnEnded, {});
    if (told.verdict === 'ANSWER') {
      chat.screenedIds = [...chat.screenedIds, message.id].slice(-MAX_SCREENED_KEPT);
    }
    return {
      ...told,
      findings: toFindings(ending.screenings?.[0]?.result.failures ?? []),
      tags: conversation.tags,
      conversationId: conversation.id,
    };
  });
}
