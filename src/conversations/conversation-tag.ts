import { Entity, Index } from '@mikro-orm/core';
import { Column, Reference } from '../platform/database/columns.js';
import type { Transaction } from '../platform/database/database.js';
import { statement } from '../platform/database/statement.js';
import { Conversation } from './conversation.js';

/** A copy of a live conversation's `tags`, a row each, so that indexes can list and search them. */
@Entity()
@Index({
  name: 'conversation_tag_name_index',
  expression: `create index conversation_tag_name_index on conversation_tag (agent_id, searchable(tag), tag)`,
})
@Index({
  name: 'conversation_tag_text_index',
  expression: `create index conversation_tag_text_index on conversation_tag using gin (searchable(tag) gin_trgm_ops) with (fastupdate = off)`,
})
export class ConversationTag {
  @Reference(() => Conversation, { primary: true })
  conversationId!: string;

  @Column('text', { primary: true })
  tag!: string;

  @Column('uuid')
  agentId!: string;
}

const CHANGES = {
  add: statement<[conversationId: string, tag: string]>(`
    insert into conversation_tag (conversation_id, tag, agent_id)
    select id, $2, agent_id from conversation where id = $1 and mode = 'LIVE'
    on conflict do nothing`),
  remove: statement<[conversationId: string, tag: string]>(
    'delete from conversation_tag where conversation_id = $1 and tag = $2',
  ),
};

/** With the commit, by when a conversation that the same transaction starts has its row. */
export function copyTagChange(
  tx: Transaction,
  change: keyof typeof CHANGES,
  conversationId: string,
  tag: string,
): void {
  tx.beforeCommit(() => tx.run(CHANGES[change](conversationId, tag)));
}
