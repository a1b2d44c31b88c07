import { Entity, type Opt } from '@mikro-orm/core';
import { Agent } from '../agents/agent.js';
import { Column, Reference } from '../platform/database/columns.js';

/** How Crivo and an EXTERNAL agent reach each other. An agent without a row has the defaults. */
@Entity()
export class ExternalSettings {
  @Reference(() => Agent, { primary: true })
  agentId!: string;

  /** Where messages from Crivo's channels go. */
  @Column('text', { nullable: true })
  url: string | null = null;

  /** The member who set or adopted the address, and with whom it ends. */
  @Column('uuid', { nullable: true })
  makerId: string | null = null;

  /** Where a restore or an upgrade puts `url`, until an owner resumes it. */
  @Column('text', { nullable: true })
  suspendedUrl: string | null = null;

  @Column('int')
  timeoutMs: Opt<number> = 30_000;

  /** Whether the agent answers a repeated `webhook-id` without acting again. */
  @Column('boolean')
  idempotent: Opt<boolean> = false;

  /** Signs what is forwarded. It is made with the first `url`. */
  @Column('text', { nullable: true })
  sealedSecret: string | null = null;

  /** The key that `externalKeyReplace` made last. */
  @Column('uuid', { nullable: true })
  keyId: string | null = null;
}
