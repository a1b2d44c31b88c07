import { groupBy } from '../../../src/platform/database/batching.js';

/**
 * Goes through the events, and counts how often each conversation has left the agent, as a turn
 * does when it begins. Gives the agent's messages that came after a takeover, and the turns that
 * were running at one.
 */
export function replayTakeovers({ events, messages, turns }) {
  const messageOf = new Map(messages.map((message) => [message.id, message]));
  const turnsOf = groupBy(turns, ({ conversationId }) => conversationId);
  const states = new Map();
  const [spokenOver, interrupted] = [[], []];

  for (const { type, conversationId, status, messageId } of events) {
    const state = states.get(conversationId) ?? { status: 'AGENT', left: 0, taken: 0, ended: 0 };
    states.set(conversationId, state);
    const turn = turnsOf(conversationId)[state.ended];
    const isInterrupted = turn?.takeovers < state.taken;

    if (type === 'StatusChanged') {
      if (state.status === 'AGENT') state.left += 1;
      if (status === 'TEAM') state.taken = state.left;
      state.status = status;
    } else if (type === 'TurnEnded') {
      state.ended += 1;
      if (isInterrupted) interrupted.push(turn);
    } else if (type === 'MessageAdded' && messageOf.get(messageId)?.author === 'AGENT') {
      if (isInterrupted || state.status === 'TEAM') spokenOver.push(messageOf.get(messageId));
    }
  }
  return { spokenOver, interrupted };
}

/** A turn says nothing once the team has taken its conversation, even if it was given back since. */
export function checkTakeovers(evidence) {
  return replayTakeovers(evidence).spokenOver.map(({ text }) => `"${text}" came after a takeover.`);
}

/** Of two attendants who reply on one view, one at most gets through, and each is told the truth. */
export function checkViews({ teamReplies, messages }) {
  const copiesOf = groupBy(messages, ({ text }) => text);
  const taken = teamReplies.filter(({ isTaken }) => isTaken);
  const takenOn = groupBy(taken, ({ view }) => view);
  return [
    ...[...new Set(taken.map(({ view }) => view))]
      .filter((view) => takenOn(view).length > 1)
      .map((view) => `Both replies on ${view} were taken.`),
    ...teamReplies
      .filter(({ text, isTaken }) => copiesOf(text).length !== (isTaken ? 1 : 0))
      .map(
        ({ text, isTaken }) =>
          `"${text}" was ${isTaken ? 'taken' : 'refused'}, and is stored ${copiesOf(text).length} times.`,
      ),
  ];
}
