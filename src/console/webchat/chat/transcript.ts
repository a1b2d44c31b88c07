import type {
  ChunksSubscription,
  ConversationStatus,
  EventsSubscription,
  HistoryQuery,
  MessageFragment,
} from '../generated/graphql.js';

/** A turn's end can be missed across a reload, so the wait for a reply is shown only this long. */
export const TYPING_MS = 60_000;

export type Message = MessageFragment;

interface Draft {
  draftId: string;
  text: string;
  nextIndex: number;
}

/** What the server has said of one conversation. */
export class Transcript {
  /** Oldest first. */
  messages: Message[] = [];
  status: ConversationStatus = 'AGENT';
  statusSince = '';
  draft: Draft | null = null;
  private askedAt = -Infinity;

  get isTyping(): boolean {
    return this.status === 'AGENT' && !this.draft && Date.now() - this.askedAt < TYPING_MS;
  }

  get newestAt(): string {
    return this.messages.at(-1)?.createdAt ?? '';
  }

  load({ currentConversation }: HistoryQuery): void {
    if (!currentConversation) return;
    this.status = currentConversation.status;
    this.statusSince = currentConversation.statusSince;
    for (const message of currentConversation.messages.nodes) this.add(message);
    if (this.status === 'TEAM') this.countFromFirstTeamMessage();
    const last = this.messages.at(-1);
    this.askedAt = last?.author === 'CONTACT' ? Date.parse(last.createdAt) : -Infinity;
  }

  /** A message can come by a query, by an event and as the answer to sending it. */
  add(message: Message): void {
    if (message.draftId === this.draft?.draftId) this.draft = null;
    if (this.messages.some(({ id }) => id === message.id)) return this.redact(message);
    const place = this.messages.findLastIndex(({ createdAt }) => createdAt <= message.createdAt);
    this.messages.splice(place + 1, 0, message);
  }

  apply(event: EventsSubscription['conversationEvents']): void {
    if (event.__typename === 'MessageAdded') {
      this.add(event.message);
      this.askedAt = event.message.author === 'CONTACT' ? Date.now() : -Infinity;
    } else if (event.__typename === 'MessageRedacted') {
      this.redact(event.message);
    } else if (event.__typename === 'StatusChanged') {
      this.status = event.status;
      this.statusSince = event.at;
      if (event.status !== 'AGENT') this.endTurn();
    } else if (event.__typename === 'TurnEnded') {
      this.endTurn();
    }
  }

  /** Chunks are not replayed, so a draft with a gap stops growing and waits for its message. */
  addChunk({ draftId, index, text }: ChunksSubscription['replyChunks']): void {
    const isWithTeam = this.status === 'TEAM' || this.status === 'WAITING_TEAM';
    if (isWithTeam || this.messages.some((message) => message.draftId === draftId)) return;
    if (index === 0) this.draft = { draftId, text: '', nextIndex: 0 };
    if (this.draft?.draftId !== draftId || this.draft.nextIndex !== index) return;
    this.draft = { draftId, text: this.draft.text + text, nextIndex: index + 1 };
  }

  /** A copy from before the redaction can still come, and must not bring the words back. */
  private redact(message: Message): void {
    if (message.redactedAt === null) return;
    this.messages = this.messages.map((shown) => (shown.id === message.id ? message : shown));
  }

  /** `statusSince` is the latest takeover, and a colleague may have written before it. */
  private countFromFirstTeamMessage(): void {
    const { messages } = this;
    const sinceAgent = messages.slice(
      messages.findLastIndex(({ author }) => author === 'AGENT') + 1,
    );
    const first = sinceAgent.find(({ author }) => author === 'TEAM');
    if (first && first.createdAt < this.statusSince) this.statusSince = first.createdAt;
  }

  private endTurn(): void {
    this.draft = null;
    this.askedAt = -Infinity;
  }
}
