import { migrations } from '../../migrations/index.js';
import { OrderPlaced, OrderStatusChanged } from '../catalog/orders/order.js';
import { ContactUpdated } from '../conversations/contacts/contact-updated.js';
import { ContactsMerged } from '../conversations/contacts/contacts-merged.js';
import * as conversationEvents from '../conversations/events/event-types.js';
import { TurnEnded } from '../engine/turn.js';
import type { DataModel } from '../platform/database/database.js';
import { ReplyReviewed } from '../reviews/review.js';
import { MessageScreened } from '../reviews/screening.js';
import { NOTE_EVENTS } from '../team/notes/note.js';
import { ApprovalClosed, ApprovalRequested } from '../triggers/approvals/approval.js';
import { TriggerRan } from '../triggers/runs/trigger-run.js';
import * as entities from './entities.js';

export const DATA_MODEL: DataModel = { migrations, entities: Object.values(entities) };

/** Events are stored under their class's name, so a type that has been released stays here. */
export const EVENT_TYPES = [
  ...Object.values(conversationEvents),
  ContactUpdated,
  ContactsMerged,
  OrderPlaced,
  OrderStatusChanged,
  TriggerRan,
  ApprovalRequested,
  ApprovalClosed,
  ...NOTE_EVENTS,
  MessageScreened,
  ReplyReviewed,
  TurnEnded,
];
