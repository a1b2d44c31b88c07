import { startChat } from '../support/chat.js';
import * as api from '../support/generated/graphql.js';
import { says } from '../support/model.js';
import { sql } from '../support/server.js';

export const ONE_CREDIT = {
  usage: { prompt_tokens: 900, completion_tokens: 100, total_tokens: 1_000 },
};

export function startCountedChat(options = {}) {
  return startChat({ model: () => says('Olá!', ONE_CREDIT), ...options });
}

export async function totalsOf({ team }, filter = {}) {
  return (await team.get(api.ReportTotalsDocument, { filter })).totals;
}

export async function visitsOf({ team }, figure = 'VISITS') {
  return (await team.get(api.VisitsBehindDocument, { figure })).nodes.reverse();
}

/** A visit with a reply, a handoff, the team's answer and a resolution. */
export async function visitWithTeam(chat) {
  await chat.contactSays('Oi');
  await chat.setStatus('WAITING_TEAM');
  await chat.teamSays('Olá');
  await chat.setStatus('RESOLVED');
}

/** Makes what has happened in a conversation older. No report may have counted it yet. */
export async function letHoursPass({ id }, hours) {
  const times = { conversation_event: 'at', message: 'created_at', usage_record: 'created_at' };
  for (const [table, time] of Object.entries(times)) {
    const earlier = `${time} - make_interval(hours => ?)`;
    await sql(`update ${table} set ${time} = ${earlier} where conversation_id = ?`, [hours, id]);
  }
}
