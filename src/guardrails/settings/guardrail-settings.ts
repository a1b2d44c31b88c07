import { Entity, type Opt } from '@mikro-orm/core';
import { Agent } from '../../agents/agent.js';
import { Column, Reference } from '../../platform/database/columns.js';
import type { Guardrail } from './guardrail.js';
import type { PreDecision } from './pre-decision.js';

/** What an operator has saved for one agent. An agent without a row has everything off. */
@Entity()
export class GuardrailSettings {
  @Reference(() => Agent, { primary: true })
  agentId!: string;

  @Column('jsonb')
  guardrails: Opt<Guardrail[]> = [];

  @Column('jsonb')
  preDecision: Opt<PreDecision> = { enabled: false, rules: [] };
}
