import type { ApprovedTemplate } from '../../channels/approved-template.js';
import type { ChannelLines } from '../../channels/lines.js';
import type { ConversationStore } from '../../conversations/conversation-store.js';
import type { TemplateMessageInput } from '../../conversations/conversation.inputs.js';
import { plainTextOf } from '../../conversations/messages/content-text.js';
import type { Message } from '../../conversations/messages/message.js';
import type { MessageService } from '../../conversations/messages/message.service.js';
import { idempotencyKey, templateMessage } from '../../conversations/messages/template-fields.js';
import { conflict } from '../../platform/errors.js';
import { givenFields, parseInput } from '../../platform/validation.js';
import { requirePermission, type Actor } from '../../workspaces/actor.js';
import type { OutreachService } from '../outreach.service.js';
import { isListingFault, type Templates } from './templates.js';

interface Dependencies {
  conversations: ConversationStore;
  messages: MessageService;
  lines: ChannelLines;
  outreach: OutreachService;
  templates: Templates;
}

export class TemplateService {
  constructor(private readonly deps: Dependencies) {}

  async list(actor: Actor, channelId: string): Promise<ApprovedTemplate[]> {
    const staff = requirePermission(
      actor,
      'CONVERSATIONS_WRITE',
      'AGENTS_MANAGE',
      'INTEGRATIONS_MANAGE',
    );
    const opened = await this.deps.outreach.open(staff, channelId, ['channelId']);
    if (!opened.provider.hasTemplates) return [];
    const templates = await this.deps.templates.list(opened);
    if (!templates) throw conflict(['channelId'], 'TEMPLATES_NEED_ACCOUNT_ID');
    return templates.toSorted((a, b) => a.name.localeCompare(b.name));
  }

  async sendAsTeam(
    actor: Actor,
    conversationId: string,
    input: TemplateMessageInput,
    lastSeen: string | null,
  ): Promise<Message> {
    const { conversations, lines, templates, messages } = this.deps;
    const staff = requirePermission(actor, 'CONVERSATIONS_WRITE');
    const given = parseInput(templateMessage, givenFields(input), ['input']);
    const key = parseInput(idempotencyKey, input.idempotencyKey ?? undefined, [
      'input',
      'idempotencyKey',
    ]);
    const { channelId } = await conversations.require(staff, conversationId, ['conversationId']);
    const opened = await lines.open(channelId);
    const content = opened
      ? await templates.complete(opened, given, ['input']).catch((error: unknown) => {
          // The conversation shows at once what Meta makes of it, so a missing list need not stop it.
          if (isListingFault(error)) return given;
          throw error;
        })
      : given;
    const fields = { text: plainTextOf(content), content, idempotencyKey: key };
    return messages.addTeamMessage(staff, conversationId, fields, lastSeen);
  }
}
