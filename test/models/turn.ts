import type { Chat } from '../support/chat.js';

interface Finding {
  kind: string;
  source: string;
  reason: string;
}

/** A contact's message, and all that followed until their next one. */
export interface Turn {
  text: string;
  seconds: number;
  screening: { action: string; error: string | null; findings: Finding[] } | null;
  /** What the webhook's own server received. */
  calls: { name: string; arguments: object; isWrite: boolean; key?: string; status: number }[];
  /** What Crivo recorded of the model's calls. */
  runs: {
    id: string;
    triggerName: string;
    arguments: object | null;
    status: string;
    result: string | null;
    isInRerun: boolean;
  }[];
  reviews: {
    draftId: string;
    draft: string;
    outcome: string;
    error: string | null;
    findings: Finding[];
  }[];
  /** The agent's messages, as the contact reads them. A holding message has no `draftId`. */
  delivered: { text: string; draftId: string | null }[];
  handoffs: { reason: string; detail: string }[];
  teamMessages: string[];
  /** How many times Crivo said that the turn had ended. */
  endings: number;
}

const TIMELINE = `query ($id: ID!) {
  conversation(id: $id) {
    timeline(first: 200) {
      nodes {
        __typename
        at
        ... on MessageAdded {
          message { id author text screening { action error findings { kind source reason } } }
        }
        ... on StatusChanged { status handoff { reason detail } }
        ... on TriggerRan { run { id triggerName arguments status result } }
        ... on ReplyReviewed { review { outcome } }
      }
    }
  }
}`;

const REVIEWS = `query ($id: ID!) {
  reviews(filter: { conversationId: $id }, first: 200) {
    nodes { createdAt draftId draft outcome error findings { kind source reason } }
  }
}`;

const MESSAGES = `query ($id: ID!) {
  conversation(id: $id) { messages(first: 200) { nodes { id text draftId } } }
}`;

export function isWithheld({ outcome }: Turn['reviews'][number]) {
  return !['PASSED', 'LOGGED', 'SENT_TAGGED'].includes(outcome);
}

function splitAtContactMessages(events) {
  const groups = [];
  for (const event of events) {
    if (event.message?.author === 'CONTACT') groups.push([]);
    groups.at(-1)?.push(event);
  }
  return groups;
}

function runsIn(events) {
  const rerunAt = events.findIndex(({ review }) => review?.outcome === 'RERUN');
  return events.flatMap(({ run }, index) =>
    run ? [{ ...run, isInRerun: rerunAt >= 0 && index > rerunAt }] : [],
  );
}

/** Reads a finished conversation, so that what came after a turn's end counts against it too. */
export async function readTurns(
  { id, team, contact }: Chat,
  observed: Pick<Turn, 'seconds' | 'calls'>[],
): Promise<Turn[]> {
  const groups = splitAtContactMessages((await team.get(TIMELINE, { id })).timeline.nodes);
  const reviews = (await team.get(REVIEWS, { id })).nodes.reverse();
  const received = (await contact.get(MESSAGES, { id })).messages.nodes;
  const turnAt = (time) => groups.findLastIndex(([{ at }]) => at <= time);

  return groups.map(([{ message }, ...events], index) => {
    const by = (author) => events.map((each) => each.message).filter((m) => m?.author === author);
    const agentMessageIds = by('AGENT').map(({ id }) => id);
    return {
      ...observed[index],
      text: message.text,
      screening: message.screening,
      runs: runsIn(events),
      reviews: reviews.filter(({ createdAt }) => turnAt(createdAt) === index),
      delivered: received.filter(({ id }) => agentMessageIds.includes(id)),
      handoffs: events.filter(({ status }) => status === 'WAITING_TEAM').map((e) => e.handoff),
      teamMessages: by('TEAM').map(({ text }) => text),
      endings: events.filter(({ __typename }) => __typename === 'TurnEnded').length,
    };
  });
}
