import { Entity } from '@mikro-orm/core';
import { Column, Reference } from '../../platform/database/columns.js';
import { Workspace } from '../../workspaces/workspace.js';

export const ALL_VISITORS = 'all';

/** Running totals of a day, so that admitting a visitor's message reads a few rows. */
@Entity()
export class VisitorUsage {
  @Reference(() => Workspace, { primary: true })
  workspaceId!: string;

  /** Such as 2027-01-15, in the workspace's zone. */
  @Column('text', { primary: true })
  day!: string;

  /** `ALL_VISITORS`, a visit's `network`, or a conversation's id. */
  @Column('text', { primary: true })
  spender!: string;

  @Column('float')
  tokens!: number;

  @Column('float')
  credits!: number;

  @Column('int')
  refusals!: number;
}

/**
 * Adds the row of `charge` (workspace_id, conversation_id, day, tokens, credits, refusals) to the
 * totals of its visit, if it has one. The total of all comes first, so its lock orders all writers.
 */
export const CHARGE_VISITOR = `
  insert into visitor_usage (workspace_id, day, spender, tokens, credits, refusals)
  select workspace_id, day, spender, tokens, credits, refusals
  from charge join webchat_visit using (conversation_id),
    unnest(array['${ALL_VISITORS}', network, conversation_id::text])
      with ordinality as spenders (spender, place)
  where spender is not null order by place
  on conflict (workspace_id, day, spender) do update set
    tokens = visitor_usage.tokens + excluded.tokens,
    credits = visitor_usage.credits + excluded.credits,
    refusals = visitor_usage.refusals + excluded.refusals`;
