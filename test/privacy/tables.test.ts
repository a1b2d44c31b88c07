/** A new table fails here until someone has decided what export, erasure and retention do with it. */
import { expect, it } from 'vitest';
import { LIST_TABLES, MIGRATIONS_TABLE } from '../../src/backup/tables.js';
import { SECTIONS } from '../../src/privacy/export/sections.js';
import { sql } from '../support/server.js';
import { backtest, copyAndPlay, liveHistory, newPerson, openBusiness } from './history.js';
import { allTables, tablesHolding, tablesUnderContact } from './search.js';

const names = (text) => text.trim().split(/\s+/);

/** An export reads these. The tests of erasure and retention search every table for what is left. */
const EXPORTED = names(`
  approval backtest_result cart channel_identity contact conversation conversation_event
  conversation_note event_delivery external_answer feegow_access finding message outreach rating
  reminder review sales_order scenario scenario_source screening trigger_run unanswered_question
  upload visit`);

/** These repeat or point to what is exported, and go with it. An export gives a file as its address. */
const WORKING_COPIES = names(`
  action_receipt attachment attention_item channel_chat channel_inbox_item conversation_tag
  external_chat message_part scenario_repeat scenario_result stock_claim turn visit_result webchat_visit`);

/** The business's own, with at most a contact's id or a digest. */
const NOT_PERSONAL = names(`
  agent agent_trigger agent_version api_key audit_entry backtest catalog channel decision_version
  erased_send event_counter event_webhook external_settings feegow_guess integration invitation
  journal_file knowledge_base knowledge_document knowledge_edition knowledge_embedding
  knowledge_passage knowledge_posting knowledge_term knowledge_word lesson_cursor member
  member_session model_rate password_reset persisted_operation product reminder_rule restoration
  retention_policy saved_reply shop_settings slot_reservation suite_run usage_month usage_record
  visit_cursor visitor_usage webchat workspace`);

async function ownTables() {
  const tables = (await allTables()).filter(({ source }) => source.startsWith('public.'));
  return tables.map(({ name }) => name).filter((name) => name !== MIGRATIONS_TABLE);
}

it('knows every table, and a backup holds each', async () => {
  const tables = (await ownTables()).sort();

  expect([...EXPORTED, ...WORKING_COPIES, ...NOT_PERSONAL].sort()).toEqual(tables);
  expect((await sql(LIST_TABLES)).map(({ name }) => name).sort()).toEqual(tables);
});

it('exports each table that is said to be exported', () => {
  const queries = SECTIONS.map(({ table, fields }) => `from ${table} ${Object.values(fields)}`);
  const isRead = (table) => new RegExp(`\\b(from|join) ${table}\\b`).test(queries.join('\n'));

  expect(EXPORTED.filter((table) => !isRead(table))).toEqual([]);
});

it('keeps nothing of a contact in the tables that are said to hold nothing', async () => {
  const [business, person] = [await openBusiness(), newPerson()];
  await copyAndPlay(business, await liveHistory(business, person), person);
  await backtest(business);

  const personal = [...(await tablesHolding(...person.marks)), ...(await tablesUnderContact())];

  expect(personal).toContain('message');
  expect(personal.filter((table) => NOT_PERSONAL.includes(table))).toEqual([]);
});
