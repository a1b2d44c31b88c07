import type { MigrationObject } from '@mikro-orm/core';
import { WorkspacesAndAgents } from './0001-workspaces-and-agents.js';
import { Conversations } from './0002-conversations.js';
import { TriggersAndGuardrails } from './0003-triggers-and-guardrails.js';
import { Backtests } from './0004-backtests.js';
import { DraftActionsAndSummaries } from './0005-draft-actions-and-summaries.js';
import { FeegowAccess } from './0006-feegow-access.js';
import { SlotReservations } from './0007-slot-reservations.js';
import { Knowledge } from './0008-knowledge.js';
import { CatalogAndContacts } from './0009-catalog-and-contacts.js';
import { Channels } from './0010-channels.js';
import { AuditTrail } from './0011-audit-trail.js';
import { Members } from './0012-members.js';
import { Partners } from './0013-partners.js';
import { Webchats } from './0014-webchat.js';
import { Privacy } from './0015-privacy.js';
import { ExternalAgents } from './0016-external-agents.js';
import { Inbox } from './0017-inbox.js';
import { LongHistories } from './0018-long-histories.js';
import { RunsByTurn } from './0019-runs-by-turn.js';
import { ModelProviders } from './0020-model-providers.js';

/** In order. A released migration is never edited, and its name never changes. */
export const migrations: MigrationObject[] = [
  { name: '0001-workspaces-and-agents', class: WorkspacesAndAgents },
  { name: '0002-conversations', class: Conversations },
  { name: '0003-triggers-and-guardrails', class: TriggersAndGuardrails },
  { name: '0004-backtests', class: Backtests },
  { name: '0005-draft-actions-and-summaries', class: DraftActionsAndSummaries },
  { name: '0006-feegow-access', class: FeegowAccess },
  { name: '0007-slot-reservations', class: SlotReservations },
  { name: '0008-knowledge', class: Knowledge },
  { name: '0009-catalog-and-contacts', class: CatalogAndContacts },
  { name: '0010-channels', class: Channels },
  { name: '0011-audit-trail', class: AuditTrail },
  { name: '0012-members', class: Members },
  { name: '0013-partners', class: Partners },
  { name: '0014-webchat', class: Webchats },
  { name: '0015-privacy', class: Privacy },
  { name: '0016-external-agents', class: ExternalAgents },
  { name: '0017-inbox', class: Inbox },
  { name: '0018-long-histories', class: LongHistories },
  { name: '0019-runs-by-turn', class: RunsByTurn },
  { name: '0020-model-providers', class: ModelProviders },
];
