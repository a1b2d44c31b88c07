import type { EntityDictionary } from '@mikro-orm/core';
import type { EntityManager } from '@mikro-orm/postgresql';
import { withNinthDigit } from '../../brazil/phones.js';
import type { Staff } from '../../workspaces/actor.js';
import { Contact } from './contact.js';
import { CONTACT_TEXT, hasWordSql, PHONE_DIGITS } from './search-words.js';

const PHONE_SEARCH = /^[\d\s()+./\u2010-\u2015-]+$/;
const MIN_PHONE_DIGITS = 4;

export interface Condition {
  sql: string;
  parameters: unknown[];
}

export function joined(operator: 'and' | 'or', conditions: Condition[]): Condition {
  return {
    sql: conditions.map(({ sql }) => `(${sql})`).join(` ${operator} `),
    parameters: conditions.flatMap(({ parameters }) => parameters),
  };
}

export const IS_REAL: Condition = { sql: 'not is_test', parameters: [] };

/** A key that is limited to one agent reaches the contacts of that agent's conversations. */
export function reachedBy({ workspaceId, agentId }: Staff): Condition {
  const inWorkspace = { sql: 'workspace_id = ?', parameters: [workspaceId] };
  const talksToAgent = {
    sql: 'exists (select from conversation where contact_id = contact.id and agent_id = ?)',
    parameters: [agentId],
  };
  return agentId === null ? inWorkspace : joined('and', [inWorkspace, talksToAgent]);
}

/** Empty unless the whole search could be a phone, or a part of one. */
export function phoneDigitsIn(search: string): string {
  return PHONE_SEARCH.test(search) ? search.replace(/\D/g, '') : '';
}

/** The digits with no trunk or country code. */
export function nationalOf(digits: string): string {
  return digits.replace(/^0*(?:55)?(?=\d{10,11}$)/, '');
}

/** A mobile with and without its ninth digit. */
function phoneForms(digits: string): string[] {
  const national = nationalOf(digits);
  return [national, national.replace(/^(\d\d)?9(\d{8})$/, '$1$2'), withNinthDigit(national)];
}

/** Every word must be in the name, e-mail, company or external id, or the whole be in the phone. */
export function matching(search: string): Condition {
  const hasWords = search
    .trim()
    .split(/\s+/)
    .map((word) => ({ sql: hasWordSql(CONTACT_TEXT), parameters: [word] }));

  const digits = phoneDigitsIn(search);
  const isPhone = digits.length >= MIN_PHONE_DIGITS;
  const hasPhone = [...new Set(isPhone ? phoneForms(digits) : [])].map((form) => ({
    sql: `${PHONE_DIGITS} like ?`,
    parameters: [`%${form}%`],
  }));
  return joined('or', [joined('and', hasWords), ...hasPhone]);
}

/** Newest first. */
export async function findContacts(
  em: EntityManager,
  conditions: Condition[],
  { limit, isLocked = false }: { limit: number; isLocked?: boolean },
): Promise<Contact[]> {
  const { sql, parameters } = joined('and', conditions);
  const rows = await em.execute<EntityDictionary<Contact>[]>(
    `select * from contact where ${sql} order by id desc limit ? ${isLocked ? 'for update' : ''}`,
    [...parameters, limit],
  );
  return rows.map((row) => em.map(Contact, row));
}
