import { LockMode, type EntityManager } from '@mikro-orm/postgresql';
import { z } from 'zod';
import type { ConversationStore } from '../../conversations/conversation-store.js';
import type { Database } from '../../platform/database/database.js';
import { pageById, type Page, type PageRequest } from '../../platform/database/paging.js';
import { conflict, limitExceeded, notFound } from '../../platform/errors.js';
import { parseId } from '../../platform/ids.js';
import { toPlainLetters } from '../../platform/text/text.js';
import { givenFields, messageFor, parseInput, text } from '../../platform/validation.js';
import {
  requirePermission,
  requireWholeWorkspace,
  type Actor,
  type Staff,
} from '../../workspaces/actor.js';
import { auditFor, changesFrom } from '../../workspaces/audit/audit-entry.js';
import { Workspace } from '../../workspaces/workspace.js';
import type { WorkspaceService } from '../../workspaces/workspace.service.js';
import { checkPlaceholders, fillPlaceholders } from './placeholders.js';
import { SavedReply } from './saved-reply.js';

/** One page, so that a client can search them all. */
const MAX_SAVED_REPLIES = 200;

const shortcut = z
  .string()
  .transform((typed) => typed.trim().replace(/^\//, '').normalize('NFC'))
  .pipe(text(40).regex(/^[\p{L}\p{N}_-]*$/u, messageFor('SHORTCUT_INVALID')));
const replyFields = z.object({ shortcut, text: text(4_000, 'LIMIT_EXCEEDED') });

const auditReply = auditFor('SAVED_REPLY');

function named({ id, shortcut }: SavedReply): { id: string; name: string } {
  return { id, name: `/${shortcut}` };
}

/** The workspace's lock keeps two requests from taking one shortcut, or the last place. */
async function lockAll(em: EntityManager, { workspaceId }: Staff): Promise<SavedReply[]> {
  await em.findOne(Workspace, workspaceId, { lockMode: LockMode.PESSIMISTIC_WRITE });
  return em.find(SavedReply, { workspaceId });
}

function requireAmong(replies: SavedReply[], id: string): SavedReply {
  const wanted = parseId(id, ['id']);
  const reply = replies.find((each) => each.id === wanted);
  if (!reply) throw notFound(['id'], 'saved reply');
  return reply;
}

function checkFree(others: SavedReply[], shortcut: string): void {
  const taken = others.find((each) => toPlainLetters(each.shortcut) === toPlainLetters(shortcut));
  if (taken) throw conflict(['input', 'shortcut'], 'SHORTCUT_TAKEN', { shortcut: taken.shortcut });
}

interface Dependencies {
  db: Database;
  conversations: ConversationStore;
  workspaces: WorkspaceService;
}

export class SavedReplyService {
  constructor(private readonly deps: Dependencies) {}

  list(actor: Actor, page: PageRequest): Promise<Page<SavedReply>> {
    const { workspaceId } = requirePermission(actor, 'CONVERSATIONS_READ', 'CONVERSATIONS_WRITE');
    return pageById(this.deps.db, SavedReply, { workspaceId }, page);
  }

  async fill(actor: Actor, reply: SavedReply, conversationId: string): Promise<string> {
    const { conversations, workspaces } = this.deps;
    const staff = requirePermission(actor, 'CONVERSATIONS_READ');
    const conversation = await conversations.require(staff, conversationId, ['conversationId']);
    const contact = await conversations.contactOf(conversation);
    const { name: workspace } = await workspaces.load(staff.workspaceId);
    const names = { contact: contact?.name ?? null, member: staff.name, workspace };
    return fillPlaceholders(reply.text, names);
  }

  create(actor: Actor, input: object): Promise<SavedReply> {
    const staff = requireWholeWorkspace(actor, 'CONVERSATIONS_WRITE');
    const fields = parseInput(replyFields, givenFields(input), ['input']);
    checkPlaceholders(fields.text, ['input', 'text']);
    return this.deps.db.transaction(async ({ em }) => {
      const others = await lockAll(em, staff);
      checkFree(others, fields.shortcut);
      if (others.length >= MAX_SAVED_REPLIES) {
        throw limitExceeded([], 'TOO_MANY_SAVED_REPLIES', { max: MAX_SAVED_REPLIES });
      }
      const reply = em.create(SavedReply, { ...fields, workspaceId: staff.workspaceId });
      auditReply(em, staff, 'CREATED', named(reply), changesFrom({}, fields));
      return reply;
    });
  }

  update(actor: Actor, id: string, input: object): Promise<SavedReply> {
    const staff = requireWholeWorkspace(actor, 'CONVERSATIONS_WRITE');
    const fields = parseInput(replyFields.partial(), givenFields(input), ['input']);
    checkPlaceholders(fields.text ?? '', ['input', 'text']);
    return this.deps.db.transaction(async ({ em }) => {
      const all = await lockAll(em, staff);
      const reply = requireAmong(all, id);
      const others = all.filter((each) => each !== reply);
      checkFree(others, fields.shortcut ?? reply.shortcut);
      const changes = changesFrom(reply, fields);
      Object.assign(reply, fields);
      auditReply(em, staff, 'UPDATED', named(reply), changes);
      return reply;
    });
  }

  delete(actor: Actor, id: string): Promise<string> {
    const staff = requireWholeWorkspace(actor, 'CONVERSATIONS_WRITE');
    return this.deps.db.transaction(async ({ em }) => {
      const reply = requireAmong(await lockAll(em, staff), id);
      auditReply(em, staff, 'DELETED', named(reply));
      em.remove(reply);
      return reply.id;
    });
  }
}
