import { EventFollower, EVENTS_AT_ONCE } from '../../conversations/events/event-follower.js';
import type { Database } from '../../platform/database/database.js';
import type { Jobs } from '../../platform/jobs/jobs.js';
import { createPacer } from '../../platform/scheduling/pacer.js';
import { wordsBetween } from '../open-questions.js';
import { isQuestion, isWorthLearning } from '../subjects/asking.js';
import { findClues, IS_SEARCH, type Clue, type Stretch } from './clues.js';

const MAX_BURST = 20;

interface Burst {
  /** The clue's message. */
  anchorId: string;
  messageId: string;
  lastPosition: number;
  searchId: string | null;
  text: string | null;
}

/** An external agent's request is no turn, so its burst is what came since the business last wrote. */
const BURSTS = `
  select anchor.id as "anchorId", burst.id as "messageId", burst.last as "lastPosition",
    ${wordsBetween('anchor.conversation_id', 'burst.first', 'burst.last')} as text,
    (select id from trigger_run where turn_id = anchor.turn_id and ${IS_SEARCH}
     order by id limit 1) as "searchId"
  from message anchor cross join lateral (
    select (array_agg(id order by position))[1] as id, min(position) as first, max(position) as last
    from (
      select id, position, author, turn_id,
        max(position) filter (where author = 'CONTACT') over () as last_asked
      from message
      where conversation_id = anchor.conversation_id
        and position between anchor.position - ${MAX_BURST} and anchor.position
    ) as near
    where author = 'CONTACT' and case when anchor.turn_id is not null then turn_id = anchor.turn_id
      else not exists (
        select from message where conversation_id = anchor.conversation_id
          and position between near.position and last_asked and author <> 'CONTACT')
      end
  ) as burst
  where anchor.id in (?) and burst.id is not null`;

/** The lock makes a message that is being deleted give no row, where it would break the key. */
const STORE = `
  insert into unanswered_question as stored (message_id, workspace_id, agent_id, conversation_id,
    asked_at, last_position, signals, review_id, search_id)
  select message.id, workspace_id, agent_id, conversation_id, message.created_at, ?, ?::jsonb, ?, ?
  from message join conversation on conversation.id = conversation_id
  where message.id = ? for key share of message
  on conflict (message_id) do update set
    last_position = greatest(stored.last_position, excluded.last_position),
    signals = (
      select coalesce(jsonb_agg(distinct signal), '[]')
      from jsonb_array_elements(stored.signals || excluded.signals) as signal),
    review_id = coalesce(excluded.review_id, stored.review_id),
    search_id = coalesce(stored.search_id, excluded.search_id)`;

/** An agent also passes on orders and complaints, as it was told to. Only a question is a gap. */
function showsGap({ signals }: Clue, text: string): boolean {
  return isWorthLearning(text) && (!signals.includes('PASSED_TO_TEAM') || isQuestion(text));
}

/**
 * Follows each workspace's events, apart from the turns, and notes the questions that went
 * unanswered. Reading a stretch twice changes nothing, so it needs no lock.
 */
export class QuestionCollector extends EventFollower {
  readonly name = 'lessons';
  protected readonly cursorTable = 'lesson_cursor';
  protected readonly stretchesForAReader = 3;

  constructor(
    private readonly db: Database,
    jobs: Jobs,
  ) {
    super(jobs);
  }

  protected async advance(workspaceId: string): Promise<boolean> {
    const [place] = await this.db.query<{ seen: number; head: number }>(
      `select greatest(seen.position, 0)::float as seen, counter.position::float as head
       from event_counter counter left join lesson_cursor seen using (workspace_id)
       where workspace_id = ?`,
      [workspaceId],
    );
    if (!place || place.seen >= place.head) return true;

    const upTo = Math.min(place.seen + EVENTS_AT_ONCE, place.head);
    await this.collect({ workspaceId, after: place.seen, upTo });
    await this.db.query(
      `insert into lesson_cursor as seen (workspace_id, position) values (?, ?)
       on conflict (workspace_id) do update set position = greatest(seen.position, excluded.position)`,
      [workspaceId, upTo],
    );
    return upTo === place.head;
  }

  private async collect(stretch: Stretch): Promise<void> {
    const clues = await findClues(this.db, stretch);
    if (clues.length === 0) return;
    const bursts = await this.db.query<Burst>(BURSTS, [clues.map(({ messageId }) => messageId)]);
    const burstOf = new Map(bursts.map((burst) => [burst.anchorId, burst]));

    const pace = createPacer();
    for (const clue of clues) {
      await pace();
      const burst = burstOf.get(clue.messageId);
      if (!burst?.text || !showsGap(clue, burst.text)) continue;
      const { lastPosition, searchId, messageId } = burst;
      const signals = JSON.stringify(clue.signals);
      await this.db.query(STORE, [
        lastPosition,
        signals,
        clue.reviewId ?? null,
        searchId,
        messageId,
      ]);
    }
  }
}
