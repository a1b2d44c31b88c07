/** Lets a run come to rest, and gathers what each side of it saw. */
import { setTimeout as sleep } from 'node:timers/promises';
import { encodeCursor } from '../../src/platform/graphql/cursors.js';
import * as api from '../support/generated/graphql.js';
import { eventsFor } from './checks/events.js';
import { PATIENCE_MS, within } from './until.js';

const PENDING_WORK = `
  select 'a turn' as what from turn where leased_until is not null
  union select 'an unanswered message' from message where is_unanswered
  union select 'a delivery' from message where delivery = 'QUEUED'
  union select 'a trigger run' from trigger_run where status in ('QUEUED', 'RUNNING')
  union select 'a webhook' from channel_inbox_item where due_at is not null
  union select 'a late review' from review where postponed is not null
  union select 'a late screening' from screening where postponed is not null
  union select 'an approval' from approval where status = 'PENDING' or telling = 'DUE'
  union select 'a reminder' from reminder where sent_at is null
  union select 'a scan' from reminder_rule where due_at <= now() or leased_until is not null
  union select 'a handoff' from conversation where status <> 'AGENT'`;

const TABLES = {
  messages: `select m.id, m.conversation_id as "conversationId", author, text, delivery,
               turn_id as "turnId", m.created_at as "createdAt", c.channel_id is not null as "isOnChannel", contact.phone
             from message m join conversation c on c.id = m.conversation_id
             left join contact on contact.id = c.contact_id order by m.position`,
  turns: `select id, conversation_id as "conversationId", claims, takeovers,
            agent_version_id as "versionId", created_at as "createdAt"
          from turn order by created_at`,
  versions: `select id, agent_id as "agentId", number, created_at as "createdAt",
               document #>> '{settings,instructions}' as instructions
             from agent_version where number is not null order by number`,
  approvals: `select a.id, a.status, telling is not null as "isOwed", r.arguments ->> 'ref' as ref
              from approval a join trigger_run r on r.id = a.id`,
  runs: `select trigger_name as trigger, arguments ->> 'ref' as ref,
           case when result like 'The team checked%' then 'UNCONFIRMED' else status end as status
         from trigger_run where arguments ->> 'ref' is not null`,
  confirmations: `select arguments ->> 'eventId' as "eventId", status from trigger_run
                  where trigger_name = 'confirmar_pelo_lembrete'`,
  reviews: `select id, draft, outcome, error,
              (created_at at time zone (select time_zone from workspace))::date::text as date
            from review`,
  screenings: `select id, message_id as "messageId", action, error from screening`,
  findings: `select kind, review_id as "reviewId", screening_id as "screeningId" from finding`,
};

/** Gives the kinds of work that never ended. */
async function comeToRest({ cluster, traffic }) {
  let pending;
  const reminder = setInterval(() => console.log(`Waiting for ${pending?.join(', ')}.`), 20_000);
  // The longest rightful wait is for a background write: 75 s for each time that it is cut off.
  await within(2 * PATIENCE_MS, async () => {
    await sleep(400);
    const wasBusy = traffic.busy > 0;
    pending = (await cluster.sql(PENDING_WORK)).map(({ what }) => what);
    if (wasBusy || traffic.busy > 0) pending.push('a request');
    return pending.length === 0;
  });
  clearInterval(reminder);
  return pending;
}

async function readEvents({ sql }) {
  const rows = await sql(
    `select position, type, conversation_id as "conversationId", data ->> 'messageId' as "messageId",
       data ->> 'status' as status
     from conversation_event order by position`,
  );
  return rows.map((row) => ({ ...row, cursor: encodeCursor('Event', row.position) }));
}

export async function gatherEvidence(run) {
  const { cluster, traffic, team, patients, model, service, provider } = run;
  const { subscribers, caller } = traffic;
  traffic.stopWriting();
  const pending = await comeToRest(run);

  const events = await readEvents(cluster);
  const hasCaughtUp = (subscriber) =>
    subscriber.events.at(-1)?.cursor === eventsFor(subscriber, events).at(-1)?.cursor;
  await within(PATIENCE_MS, () => subscribers.every(hasCaughtUp));
  traffic.stopWatching();

  const stored = {};
  for (const [name, query] of Object.entries(TABLES)) stored[name] = await cluster.sql(query);
  return {
    ...stored,
    events,
    pending,
    subscribers,
    acknowledged: traffic.acknowledged,
    limited: traffic.limited,
    retries: caller.retries,
    teamReplies: team.replies,
    approvalAnswers: team.approvalAnswers,
    appointments: patients.appointments(),
    pauses: model.pauses,
    writes: service.writes,
    sentToPhones: provider.sent,
    stats: await Promise.any(cluster.nodes.map((node) => node.api.get(api.StatsDocument))),
    crashes: cluster.nodes.flatMap(({ name, crashes }) => crashes.map((how) => `${name}: ${how}`)),
    surprises: [
      ...[caller, ...subscribers].flatMap(({ surprises }) => surprises),
      ...cluster.nodes.flatMap(({ modelServer }) => modelServer.refusals),
    ],
  };
}
