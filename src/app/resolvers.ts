import { ActionInfoResolver } from '../actions/action-info.resolver.js';
import { SummaryCoverageResolver, SummaryResolver } from '../actions/chat/summary.resolver.js';
import { AgentFileResolver } from '../agent-files/agent-file.resolver.js';
import { AgentExportService } from '../agent-files/export.service.js';
import { AgentImportService } from '../agent-files/import.service.js';
import { AgentResolver } from '../agents/agent.resolver.js';
import { PersistedOperationsResolver } from '../api/persisted/persisted.resolver.js';
import { RedactionResolver } from '../privacy/redaction/redaction.resolver.js';
import { AttentionItemResolver, AttentionResolver } from '../team/attention/attention.resolver.js';
import {
  ApprovalClosedResolver,
  ApprovalRequestedResolver,
  ApprovalResolver,
  RunApprovalResolver,
} from '../team/approvals/approval.resolver.js';
import { AttentionService } from '../team/attention/attention.service.js';
import { noteResolvers } from '../team/notes/note.resolver.js';
import { NoteService } from '../team/notes/note.service.js';
import { SavedReplyResolver } from '../team/saved-replies/saved-reply.resolver.js';
import { SavedReplyService } from '../team/saved-replies/saved-reply.service.js';
import { CartResolver, ConversationCartResolver } from '../catalog/cart/cart.resolver.js';
import { ProductImportResolver } from '../catalog/import/import.resolver.js';
import {
  OrderPlacedResolver,
  OrderResolver,
  OrderStatusChangedResolver,
} from '../catalog/orders/order.resolver.js';
import { ProductResolver } from '../catalog/product.resolver.js';
import { ChannelResolver } from '../channels/channel.resolver.js';
import { ConversationChannelResolver } from '../channels/conversation-channel.resolver.js';
import { ContactResolver } from '../conversations/contacts/contact.resolver.js';
import { ConversationResolver } from '../conversations/conversation.resolver.js';
import {
  EventResolver,
  messageEventResolvers,
  StatusChangedResolver,
  TimelineResolver,
} from '../conversations/events/event.resolver.js';
import { InboxResolver } from '../team/inbox/inbox.resolver.js';
import { TriageResolver } from '../team/inbox/triage.resolver.js';
import { TriageService } from '../team/inbox/triage.service.js';
import {
  ConversationMessagesResolver,
  MessageResolver,
} from '../conversations/messages/message.resolver.js';
import { PresenceResolver } from '../team/presence/presence.resolver.js';
import { TeamResolver } from '../team/team.resolver.js';
import { VisitorResolver, WebchatResolver } from '../conversations/webchat/webchat.resolver.js';
import { IntegrationTryResolver } from '../doctor/integration-try.resolver.js';
import { ModelTestResolver } from '../doctor/model-test.resolver.js';
import { TurnResolver } from '../engine/turn.resolver.js';
import { ExternalRequestsResolver } from '../external-agents/requests/requests.resolver.js';
import { ExternalSetupResolver } from '../external-agents/setup/setup.resolver.js';
import { EventDeliveryResolver } from '../event-webhooks/event-delivery.resolver.js';
import { EventWebhookResolver } from '../event-webhooks/event-webhook.resolver.js';
import { DecisionResolver } from '../guardrails/decisions/decision.resolver.js';
import { JudgeResolver } from '../guardrails/judge/judge.resolver.js';
import {
  GuardrailResolver,
  GuardrailSettingsResolver,
} from '../guardrails/settings/settings.resolver.js';
import { IntegrationResolver } from '../integrations/integration.resolver.js';
import { DocumentResolver } from '../knowledge/document.resolver.js';
import { OutreachResolver } from '../outreach/outreach.resolver.js';
import { TemplateResolver } from '../outreach/templates/template.resolver.js';
import { TemplateService } from '../outreach/templates/template.service.js';
import { KnownAppointmentResolver } from '../reminders/approvals/known-appointment.resolver.js';
import { ReminderDayResolver } from '../reminders/day.resolver.js';
import { ReminderDayService } from '../reminders/day.service.js';
import { ReminderRuleResolver } from '../reminders/rule.resolver.js';
import { ReminderRuleService } from '../reminders/rule.service.js';
import { ReportResolver } from '../reports/report.resolver.js';
import { ReportService } from '../reports/report.service.js';
import { ReportVisitResolver } from '../reports/visit-list.resolver.js';
import { ContactDataResolver } from '../privacy/contact-data.resolver.js';
import { RetentionResolver } from '../privacy/retention/retention.resolver.js';
import {
  BacktestResolver,
  BacktestResultResolver,
} from '../reviews/backtests/backtest.resolver.js';
import { ReviewChoicesResolver, ReviewChoicesService } from '../reviews/choices.js';
import { RemedyResolver } from '../reviews/remedies/remedy.resolver.js';
import { RemedyService } from '../reviews/remedies/remedy.service.js';
import {
  FindingResolver,
  ReplyReviewedResolver,
  ReviewResolver,
} from '../reviews/review.resolver.js';
import {
  MessageScreenedResolver,
  MessageScreeningResolver,
  ScreeningListResolver,
  ScreeningResolver,
} from '../reviews/screening.resolver.js';
import { ScreeningService } from '../reviews/screening.service.js';
import { StatsResolver, VersionCountsResolver } from '../reviews/stats/stats.resolver.js';
import {
  ConversationWritesResolver,
  TriggerRanResolver,
} from '../triggers/runs/trigger-run.resolver.js';
import { TrialResolver } from '../engine/trials/trial.resolver.js';
import { LessonReader } from '../lessons/lesson-reader.js';
import { LessonResolver } from '../lessons/lesson.resolver.js';
import { LessonService } from '../lessons/lesson.service.js';
import { UnansweredQuestionResolver } from '../lessons/question.resolver.js';
import { CopyingResolver } from '../scenarios/copying/copying.resolver.js';
import { CopyingService } from '../scenarios/copying/copying.service.js';
import { ScenarioResolver } from '../scenarios/scenario.resolver.js';
import { ResultReader } from '../scenarios/suites/result-reader.js';
import {
  AgentFailuresResolver,
  RepeatResolver,
  ResultResolver,
  ScenarioResultsResolver,
} from '../scenarios/suites/result.resolver.js';
import { SuiteResolver } from '../scenarios/suites/suite.resolver.js';
import { SuiteService } from '../scenarios/suites/suite.service.js';
import { McpResolver } from '../triggers/mcp/mcp.resolver.js';
import { McpService } from '../triggers/mcp/mcp.service.js';
import { OrderChangesService } from '../shop/order-changes.service.js';
import { ShopSettingsService } from '../shop/settings.service.js';
import { ShopResolver } from '../shop/shop.resolver.js';
import { AgentTriggersResolver, TriggerResolver } from '../triggers/trigger.resolver.js';
import { UsageResolver } from '../usage/usage.resolver.js';
import { DraftResolver } from '../versions/draft.resolver.js';
import {
  AgentVersionsResolver,
  ReviewVersionResolver,
  VersionResolver,
} from '../versions/version.resolver.js';
import { VersionService } from '../versions/version.service.js';
import { ApiKeyResolver } from '../workspaces/api-key.resolver.js';
import { AuditChangeResolver, AuditResolver } from '../workspaces/audit/audit.resolver.js';
import { InvitationResolver } from '../workspaces/members/invitation.resolver.js';
import { MemberResolver } from '../workspaces/members/member.resolver.js';
import { PasswordResolver } from '../workspaces/members/password.resolver.js';
import { SessionResolver } from '../workspaces/members/session.resolver.js';
import { WorkspaceResolver } from '../workspaces/workspace.resolver.js';
import type { Services } from './services.js';

export function createResolvers(services: Services): object[] {
  const { agents, conversations, messages, events, triggers, runs, reviews, stats } = services;
  const versions = new VersionService(services);
  const results = new ResultReader(services.db);
  const lessons = new LessonReader(services);
  const reports = new ReportService(services);
  return [
    new WorkspaceResolver(services.workspaces),
    new ApiKeyResolver(services.keys),
    new SessionResolver(services.sessions, services.model),
    new PasswordResolver(services.passwords),
    new MemberResolver(services.members),
    new InvitationResolver(services.invitations),
    new AuditResolver(services.auditTrail),
    new AuditChangeResolver(services.auditTrail),

    new PersistedOperationsResolver(services.persistedService),
    new EventWebhookResolver(services.eventWebhooks, services.deliveryLog),
    new EventDeliveryResolver(services.deliveryLog),
    new IntegrationResolver(services.integrations),
    new IntegrationTryResolver(services.integrationTries),
    new ModelTestResolver(services.modelTests),
    new UsageResolver(services.usage),
    new ReportResolver(reports),
    new ReportVisitResolver(reports, conversations),
    new AgentResolver(agents),
    new AgentVersionsResolver(versions),
    new VersionResolver(versions, triggers),
    new DraftResolver(services.drafts),
    new ReviewVersionResolver(versions),
    new AgentFileResolver(new AgentExportService(services), new AgentImportService(services)),

    new ScenarioResolver(services.scenarios),
    new CopyingResolver(new CopyingService(services)),
    new SuiteResolver(new SuiteService(services), results),
    new ResultResolver(results),
    new RepeatResolver(results),
    new ScenarioResultsResolver(results),
    new AgentFailuresResolver(results),
    new LessonResolver(new LessonService(services), lessons),
    new UnansweredQuestionResolver(lessons, conversations),

    new ConversationResolver(
      services.conversationService,
      conversations,
      agents,
      services.visitors,
    ),
    new WebchatResolver(services.webchats),
    new VisitorResolver(services.visitors),
    new PresenceResolver(services.presence),
    new TeamResolver(services.team),
    new InboxResolver(services.inbox),
    new TriageResolver(new TriageService(conversations, services.team)),
    new AttentionResolver(new AttentionService(services.db, conversations)),
    new AttentionItemResolver(messages, runs),
    new ApprovalResolver(services.approvals, runs, conversations),
    new RunApprovalResolver(services.approvals),
    new KnownAppointmentResolver(services.db, runs),
    new ApprovalRequestedResolver(services.approvals),
    new ApprovalClosedResolver(services.approvals),
    new SummaryResolver(services.summaries),
    new SummaryCoverageResolver(),
    ...noteResolvers(new NoteService(services.db, conversations)),
    new SavedReplyResolver(new SavedReplyService(services)),
    new MessageResolver(messages),
    new ConversationMessagesResolver(messages),
    new TurnResolver(services),
    new EventResolver(events, conversations),
    new TimelineResolver(events),
    ...messageEventResolvers(messages),
    new StatusChangedResolver(),

    new ChannelResolver(services.channels, services.lines, agents),
    new ConversationChannelResolver(services.lines, services.resender),
    new OutreachResolver(services.db, services.outreach, messages, services.contacts),
    new TemplateResolver(new TemplateService(services)),
    new ReminderRuleResolver(new ReminderRuleService(services), services),
    new ReminderDayResolver(new ReminderDayService(services)),

    new ContactResolver(services.contacts),
    new ContactDataResolver(services.contactData),
    new RedactionResolver(services.redaction),
    new RetentionResolver(services.retention),
    new CartResolver(services.carts, conversations, services.orders.loadContact),
    new ConversationCartResolver(services.carts),
    new ProductResolver(services.products),
    new ProductImportResolver(services.productImports),
    new OrderResolver(services.orders, conversations),
    new OrderPlacedResolver(services.orders),
    new OrderStatusChangedResolver(services.orders),
    new ShopResolver(new ShopSettingsService(services.db), new OrderChangesService(services)),

    new DocumentResolver(services.documents, services.knowledge),
    new ActionInfoResolver(),
    new TriggerResolver(triggers, services.guardrails),
    new AgentTriggersResolver(triggers),
    new McpResolver(new McpService(services)),
    new TrialResolver(services.trials),
    new TriggerRanResolver(runs),
    new ConversationWritesResolver(runs),

    new GuardrailSettingsResolver(services.guardrails),
    new GuardrailResolver(),
    new DecisionResolver(services.decisions),
    new JudgeResolver(services.judgeHealth),
    new ReviewResolver(reviews, conversations),
    new ReplyReviewedResolver(reviews),
    new FindingResolver(reviews),
    new RemedyResolver(new RemedyService(services)),
    new ScreeningResolver(reviews, messages),
    new MessageScreenedResolver(reviews),
    new MessageScreeningResolver(reviews),
    new ScreeningListResolver(new ScreeningService(services.db), conversations),
    new ReviewChoicesResolver(new ReviewChoicesService(services.db, agents)),
    new StatsResolver(stats),
    new VersionCountsResolver(stats),
    new BacktestResolver(services.backtests),
    new BacktestResultResolver(reviews),

    new ExternalSetupResolver(services.externalAgents),
    new ExternalRequestsResolver(services.externalRequests),
  ];
}
