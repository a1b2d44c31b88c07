import { SummaryService } from '../actions/chat/summary.service.js';
import { AgentService } from '../agents/agent.service.js';
import { callerReader } from '../api/callers.js';
import { Credentials } from '../api/credentials.js';
import { PersistedOperations } from '../api/persisted/persisted-operations.js';
import { PersistedService } from '../api/persisted/persisted.service.js';
import { OrderService } from '../catalog/orders/order.service.js';
import { ProductImportService } from '../catalog/import/import.service.js';
import { CartService } from '../catalog/cart/cart.service.js';
import { ProductService } from '../catalog/product.service.js';
import { CompiledAgents } from '../engine/compiled-agent.js';
import { TurnWorker } from '../engine/turn-worker.js';
import { AttachmentService } from '../files/attachment.service.js';
import { UploadService } from '../files/upload.service.js';
import { ChannelService } from '../channels/channel.service.js';
import { ChannelWebhooks } from '../channels/inbound/webhooks.js';
import { ChannelLines } from '../channels/lines.js';
import { StateChecks } from '../channels/state/state-checks.js';
import { forgetState } from '../channels/state/webhook-state.js';
import { Resender } from '../channels/outbound/resend.js';
import { PROVIDERS } from '../channels/providers/providers.js';
import { ContactService } from '../conversations/contacts/contact.service.js';
import { ConversationStore } from '../conversations/conversation-store.js';
import { ConversationService } from '../conversations/conversation.service.js';
import { EventHub } from '../conversations/events/event-hub.js';
import { EventService } from '../conversations/events/event.service.js';
import { hiderFor } from '../hidden-data/hide-request.js';
import { SecretMasking } from '../guardrails/secret-masking.js';
import type { Platform } from '../platform/platform.js';
import { RedactionService } from '../privacy/redaction/redaction.service.js';
import { InboxService } from '../team/inbox/inbox.service.js';
import { requeueStranded } from '../team/inbox/stranded.js';
import { MessageService } from '../conversations/messages/message.service.js';
import { ApprovalService } from '../team/approvals/approval.service.js';
import { PresenceService } from '../team/presence/presence.service.js';
import { TeamService } from '../team/team.service.js';
import { VisitorRates } from '../conversations/webchat/visitor-rates.js';
import { VisitorService } from '../conversations/webchat/visitor.service.js';
import { WebchatService } from '../conversations/webchat/webchat.service.js';
import { IntegrationTryService } from '../doctor/integration-try.service.js';
import { ModelTestService } from '../doctor/model-test.service.js';
import { ChunkRelay } from '../engine/chunks.js';
import { ReplyWaiter } from '../engine/reply-waiter.js';
import { ExternalAgents } from '../external-agents/external-agents.js';
import { forwarding } from '../external-agents/forwarder.js';
import { allGrants } from '../backup/all-grants.js';
import { ExternalChats } from '../external-agents/requests/external-chats.js';
import { ExternalRequests } from '../external-agents/requests/external-requests.js';
import { DeliveryLog } from '../event-webhooks/delivery-log.js';
import { EventWebhookService } from '../event-webhooks/event-webhook.service.js';
import { DecisionService } from '../guardrails/decisions/decision.service.js';
import { JudgeHealth } from '../guardrails/judge/judge-health.js';
import { Judges } from '../guardrails/judge/judges.js';
import { GuardrailSettingsService } from '../guardrails/settings/settings.service.js';
import { GoogleTokens } from '../integrations/google/tokens.js';
import { IntegrationService } from '../integrations/integration.service.js';
import { INTEGRATION_KINDS } from '../integrations/kinds.js';
import { DocumentService } from '../knowledge/document.service.js';
import { Editions } from '../knowledge/editions.js';
import { MeaningSearch } from '../knowledge/embeddings/meaning-search.js';
import { PassageEmbedder } from '../knowledge/embeddings/passage-embedder.js';
import { KnowledgeSearch } from '../knowledge/knowledge-search.js';
import type { Config } from '../platform/config.js';
import { ModelGateway } from '../platform/model/gateway.js';
import { RateLimits } from '../platform/rate-limits.js';
import { secretBoxOf } from '../platform/secrets/secret-keys.js';
import { ContactDataService } from '../privacy/contact-data.service.js';
import { RetentionService } from '../privacy/retention/retention.service.js';
import { withReminders } from '../reminders/replies/reminded-turn.js';
import { releaseVisits } from '../reports/counting/release.js';
import { VisitCounter } from '../reports/counting/visit-counter.js';
import { BacktestService } from '../reviews/backtests/backtest.service.js';
import { Rejudging } from '../reviews/rejudging.js';
import { ReviewService } from '../reviews/review.service.js';
import { StatsService } from '../reviews/stats/stats.service.js';
import { refuseNewFailures } from '../scenarios/suites/publish-gate.js';
import { ActionRunner } from '../triggers/runs/action-runner.js';
import { RunReader } from '../triggers/runs/run-reader.js';
import { TriggerCaller } from '../triggers/runs/trigger-caller.js';
import { TrialService } from '../engine/trials/trial.service.js';
import { QuestionCollector } from '../lessons/collecting/question-collector.js';
import { ScenarioService } from '../scenarios/scenario.service.js';
import { TriggerService } from '../triggers/trigger.service.js';
import { UsageMeter } from '../usage/usage-meter.js';
import { UsageService } from '../usage/usage.service.js';
import { DraftService } from '../versions/draft.service.js';
import { ApiKeyService } from '../workspaces/api-key.service.js';
import { AuditService } from '../workspaces/audit/audit.service.js';
import { Journal } from '../workspaces/journal/journal.js';
import { InvitationService } from '../workspaces/members/invitation.service.js';
import { MemberService } from '../workspaces/members/member.service.js';
import { PasswordService } from '../workspaces/members/password.service.js';
import { SessionService } from '../workspaces/members/session.service.js';
import { WorkspaceService } from '../workspaces/workspace.service.js';
import { EVENT_TYPES } from './data-model.js';
import { OutreachService } from '../outreach/outreach.service.js';
import { Templates } from '../outreach/templates/templates.js';

export type Services = ReturnType<typeof createServices>;

/** Every service, each built from those before it, so the compiler checks the order. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- it defines `Services`
export function createServices(config: Config, platform: Platform) {
  const { db, jobs, signals, http, log, metrics } = platform;
  const { limits } = config;
  const secrets = secretBoxOf(config);
  const rateLimits = new RateLimits(signals.connection);
  const journal = new Journal(config.dataDir, log);
  const kinds = [...INTEGRATION_KINDS, ...PROVIDERS.map(({ integration }) => integration)];
  const integrations = new IntegrationService(db, secrets, http, kinds);
  const model = new ModelGateway(config.model, {
    metrics,
    http,
    providersOf: (workspaceId) => integrations.providersOf(workspaceId),
    hiderFor,
  });
  const workspaces = new WorkspaceService(db);
  const agents = new AgentService(db, integrations);
  const conversations = new ConversationStore(platform);
  const meter = new UsageMeter(db);
  const masking = new SecretMasking(agents, conversations);
  const shared = { ...platform, limits, secrets, rateLimits, journal };
  const core = {
    ...shared,
    integrations,
    model,
    workspaces,
    agents,
    conversations,
    meter,
    masking,
  };

  const onAccessEnded = (workspaceId: string): Promise<void> =>
    requeueStranded(db, conversations, workspaceId);
  const keys = new ApiKeyService(
    db,
    signals,
    journal,
    async (workspaceId, agentId) => (await agents.load(agentId))?.workspaceId === workspaceId,
    onAccessEnded,
  );
  const sessions = new SessionService(db, signals, rateLimits);
  const conversationService = new ConversationService(
    db,
    signals,
    conversations,
    agents,
    releaseVisits,
  );
  const webchats = new WebchatService(db, agents);
  const visitorRates = new VisitorRates(rateLimits, limits);
  const visitors = new VisitorService(db, conversations, webchats, visitorRates);
  const uploads = new UploadService({ ...core, visitors });
  const messages = new MessageService(db, conversations, visitors, masking, uploads);
  const hub = new EventHub(platform, config.cursorRetentionDays);
  const access = { keys, sessions, conversationService, webchats, visitors, messages, hub };

  const editions = new Editions(db, jobs);
  const embedder = new PassageEmbedder(core);
  const knowledge = new KnowledgeSearch(db, new MeaningSearch(core));
  const lines = new ChannelLines(core);
  integrations.afterChange = forgetState;
  const forActions = { ...core, knowledge, lines, googleTokens: new GoogleTokens(http) };

  const triggers = new TriggerService(db, agents, integrations);
  const runner = new ActionRunner({ ...core, services: forActions });
  const caller = new TriggerCaller({ ...core, runner });
  const guardrails = new GuardrailSettingsService(agents);
  const decisions = new DecisionService(db);
  const judgeHealth = new JudgeHealth(db, agents);
  const judges = new Judges({ ...core, decisions, judgeHealth });
  const compiledAgents = new CompiledAgents(agents, triggers);
  const checking = { guardrails, decisions, judgeHealth, judges };
  const calling = { ...forActions, triggers, runner, caller };

  const templates = new Templates();
  const externalAgents = new ExternalAgents(core);
  const base = {
    ...access,
    ...checking,
    ...calling,
    editions,
    embedder,
    compiledAgents,
    templates,
    stateChecks: new StateChecks({ ...core, lines }),
    outreach: new OutreachService({ ...core, lines, templates }),
    drafts: new DraftService(calling, refuseNewFailures),
    externalAgents,
    externalChats: new ExternalChats({ ...core, ...access }),
    forwarding: forwarding({ ...core, ...access, externalAgents }),
    withReminders: withReminders(calling),
    presence: new PresenceService(signals, conversations, platform.timings),
    chunks: new ChunkRelay(signals, conversations),
  };

  // No other service depends on these.
  return {
    ...base,
    callerOf: callerReader(config),
    credentials: new Credentials(keys, conversationService, sessions),
    passwords: new PasswordService(db, sessions, rateLimits, journal),
    members: new MemberService(db, allGrants(signals), journal, onAccessEnded),
    invitations: new InvitationService(db, sessions),
    auditTrail: new AuditService(db),
    team: new TeamService(db, conversations),
    approvals: new ApprovalService(db, conversations),
    inbox: new InboxService(db, conversations),
    events: new EventService(db, hub, conversations, agents),
    contacts: new ContactService(db, workspaces),
    carts: new CartService(db),
    products: new ProductService(db),
    productImports: new ProductImportService(db),
    orders: new OrderService(db),
    usage: new UsageService(db, meter, workspaces, agents),
    summaries: new SummaryService(base),
    documents: new DocumentService(db, editions, embedder),
    channels: new ChannelService(base, config.publicUrl),
    webhooks: new ChannelWebhooks(base),
    attachments: new AttachmentService(db, conversations, secrets, config.publicUrl),
    uploads,
    resender: new Resender(db, conversations, platform.timings),
    runs: new RunReader(db),
    trials: new TrialService(base),
    integrationTries: new IntegrationTryService(base),
    modelTests: new ModelTestService(base),
    rejudging: new Rejudging(judges, model, workspaces, agents),
    reviews: new ReviewService(db),
    stats: new StatsService(db, workspaces, agents),
    backtests: new BacktestService(base),
    scenarios: new ScenarioService(base),
    visitCounter: new VisitCounter(db, jobs),
    collector: new QuestionCollector(db, jobs),
    externalRequests: new ExternalRequests(base),
    contactData: new ContactDataService(db, conversationService, journal),
    redaction: new RedactionService(db, conversations),
    retention: new RetentionService(db, jobs),
    waiter: new ReplyWaiter({ ...core, hub }),
    turns: new TurnWorker(base),
    persisted: new PersistedOperations(db, signals),
    persistedService: new PersistedService(db, signals, keys),
    eventWebhooks: new EventWebhookService(base, EVENT_TYPES),
    deliveryLog: new DeliveryLog(db, jobs),
  };
}
