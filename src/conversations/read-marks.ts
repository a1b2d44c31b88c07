/**
 * `readUpTo` is the furthest that anyone on the team has read. Only a member who is behind it has a
 * mark of their own, so a key, or a member who joins later, starts where the team is.
 */
import type { Conversation } from './conversation.js';

function setMarks(conversation: Conversation, position: number, marks: [string, number][]): void {
  conversation.readUpTo = Math.max(conversation.readUpTo, position);
  const behind = marks.filter(([, upTo]) => upTo < conversation.readUpTo);
  conversation.readMarks = behind.length > 0 ? Object.fromEntries(behind) : null;
}

export function markReadForEveryone(conversation: Conversation, position: number): void {
  const marks = Object.entries(conversation.readMarks ?? {});
  setMarks(
    conversation,
    position,
    marks.map(([id, upTo]) => [id, Math.max(upTo, position)]),
  );
}

/** The other members stay where they were. */
export function markReadFor(
  conversation: Conversation,
  position: number,
  readerId: string,
  memberIds: string[],
): void {
  const marks = memberIds.map((id): [string, number] => {
    const upTo = conversation.readMarks?.[id] ?? conversation.readUpTo;
    return [id, id === readerId ? Math.max(upTo, position) : upTo];
  });
  setMarks(conversation, position, marks);
}

/** Keeps it unread for one reader, whatever they had read and whoever answers meanwhile. */
export function setMarkedUnread(
  conversation: Conversation,
  readerId: string,
  isMarked: boolean,
): void {
  const others = (conversation.markedUnreadBy ?? []).filter((id) => id !== readerId);
  const ids = isMarked ? [...others, readerId] : others;
  conversation.markedUnreadBy = ids.length > 0 ? ids : null;
}
