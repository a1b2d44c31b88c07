import type { ConversationStore } from '../../conversations/conversation-store.js';
import type { Conversation } from '../../conversations/conversation.js';
import { asTeamMember } from '../../conversations/team-member.js';
import { newId } from '../../platform/ids.js';
import { PullStream } from '../../platform/scheduling/stream.js';
import type { Signals } from '../../platform/signals.js';
import type { Timings } from '../../platform/timings.js';
import { requirePermission, type Actor } from '../../workspaces/actor.js';
import { Roster, type Presence, type Sign } from './presence.js';

/** A new subscriber asks who is there, so that it need not wait for their next renewal. */
const ROLL_CALL = 'ROLL_CALL';
/** A viewer outlasts one lost signal. */
const RENEWALS_PER_LIFE = 3;

function presenceTopic(conversationId: string): string {
  return `presence:${conversationId}`;
}

/** Who is viewing or typing. It lives only in signals and in the subscribers that hear them. */
export class PresenceService {
  constructor(
    private readonly signals: Signals,
    private readonly conversations: ConversationStore,
    private readonly timings: Pick<Timings, 'presenceMs'>,
  ) {}

  async setTyping(actor: Actor, id: string, isTyping: boolean): Promise<Conversation> {
    const staff = requirePermission(actor, 'CONVERSATIONS_WRITE');
    const conversation = await this.conversations.require(staff, id, ['id']);
    const sign: Sign = {
      key: `typing:${staff.id}`,
      member: asTeamMember(staff),
      isTyping: true,
      lastsMs: isTyping ? this.timings.presenceMs : 0,
    };
    this.signals.publish(presenceTopic(conversation.id), sign);
    return conversation;
  }

  async follow(
    actor: Actor,
    conversationId: string,
    isViewing: boolean,
  ): Promise<AsyncIterable<Presence[]>> {
    const staff = requirePermission(actor, 'CONVERSATIONS_READ');
    const { id } = await this.conversations.require(staff, conversationId, ['conversationId']);
    const { presenceMs } = this.timings;
    const topic = presenceTopic(id);
    const viewing = { key: newId(), member: asTeamMember(staff), isTyping: false };
    const announce = (lastsMs = presenceMs): void => {
      if (isViewing) this.signals.publish(topic, { ...viewing, lastsMs } satisfies Sign);
    };

    const roster = new Roster(() => stream.wake());
    const stopListening = this.signals.listen<Sign | typeof ROLL_CALL>(topic, (signal) => {
      if (signal === ROLL_CALL) announce();
      else if (signal.member.id !== staff.id) roster.note(signal);
    });
    const renewal = setInterval(announce, presenceMs / RENEWALS_PER_LIFE).unref();

    // A slow reader gets only the latest list, and a renewal is no news.
    let lastSent = '';
    const pull = (): Presence[][] => {
      const present = roster.list();
      const text = JSON.stringify(present);
      if (text === lastSent) return [];
      lastSent = text;
      return [present];
    };
    const stream: PullStream<Presence[]> = new PullStream(pull, () => {
      stopListening();
      clearInterval(renewal);
      roster.close();
      announce(0);
    });
    // This subscriber hears it too, and so announces itself.
    this.signals.publish(topic, ROLL_CALL);
    return stream;
  }
}
