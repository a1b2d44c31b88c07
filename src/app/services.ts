import { SummaryService } from '../actions/chat/summary.service.js';
import { AgentService } from '../agents/agent.service.js';
import { callerReader, type CallerOf } from '../api/callers.js';
import { Credentials } from '../api/credentials.js';
import { PersistedOperations } from '../api/persisted/persisted-operations.js';
import { PersistedService } from '../api/persisted/persisted.service.js';
import { OrderService } from '../catalog/orders/order.service.js';
import { ProductService } from '../catalog/product.service.js';
import { AttachmentService } from '../files/attachment.service.js';
import { ChannelService } from '../channels/channel.service.js';
import { ChannelWebhooks } from '../channels/inbound/webhooks.js';
import { ChannelLines } from '../channels/lines.js';
import { Resender } from '../channels/outbound/resend.js';
import { PROVIDERS } from '../channels/providers/providers.js';
import { ContactService } from '../conversations/contacts/contact.service.js';
import { ConversationStore } from '../conversations/conversation-store.js';
import { ConversationService } from '../conversations/conversation.service.js';
import { EventHub } from '../conversations/events/event-hub.js';
import { EventService } from '../conversations/events/event.service.js';
import { InboxService } from '../team/inbox/inbox.service.js';
import { MessageService } from '../conversations/messages/message.service.js';
import { TeamService } from '../team/team.service.js';
import { VisitorRates } from '../conversations/webchat/visitor-rates.js';
import { VisitorService } from '../conversations/webchat/visitor.service.js';
import { WebchatService } from '../conversations/webchat/webchat.service.js';
import { ModelTestService } from '../doctor/model-test.service.js';
import { ChunkRelay } from '../engine/chunks.js';
import { ReplyWaiter } from '../engine/reply-waiter.js';
import type { Forwarding } from '../engine/loop/ports.js';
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
import type { Config, LimitsConfig } from '../platform/config.js';
import type { Database } from '../platform/database/database.js';
import type { Jobs } from '../platform/jobs/jobs.js';
import type { Log } from '../platform/monitoring/log.js';
import type { Metrics } from '../platform/monitoring/metrics.js';
import { ModelGateway } from '../platform/model/gateway.js';
import type { OutboundHttp } from '../platform/outbound/http.js';
import { RateLimits } from '../platform/rate-limits.js';
import { secretBoxOf } from '../platform/secrets/secret-keys.js';
import type { SecretBox } from '../platform/secrets/secrets.js';
import type { Signals } from '../platform/signals.js';
import type { Timings } from '../platform/timings.js';
import { ContactDataService } from '../privacy/contact-data.service.js';
import { RetentionService } from '../privacy/retention/retention.service.js';
import { BacktestService } from '../reviews/backtests/backtest.service.js';
import { Rejudging } from '../reviews/rejudging.js';
import { ReviewService } from '../reviews/review.service.js';
import { StatsService } from '../reviews/stats/stats.service.js';
import { ActionRunner } from '../triggers/runs/action-runner.js';
import { RunReader } from '../triggers/runs/run-reader.js';
import { TriggerCaller } from '../triggers/runs/trigger-caller.js';
import { TrialService } from '../engine/trials/trial.service.js';
import { TriggerService } from '../triggers/trigger.service.js';
import { UsageMeter } from '../usage/usage-meter.js';
import { UsageService } from '../usage/usage.service.js';
import { ApiKeyService } from '../workspaces/api-key.service.js';
import { AuditService } from '../workspaces/audit/audit.service.js';
import { Journal } from '../workspaces/journal/journal.js';
import { InvitationService } from '../workspaces/members/invitation.service.js';
import { MemberService } from '../workspaces/members/member.service.js';
import { PasswordService } from '../workspaces/members/password.service.js';
import { SessionService } from '../workspaces/members/session.service.js';
import { WorkspaceService } from '../workspaces/workspace.service.js';
import { EVENT_TYPES } from './data-model.js';

/** What holds a connection or a timer, and so is opened and closed by app.ts. */
export interface Platform {
  db: Database;
  jobs: Jobs;
  signals: Signals;
  http: OutboundHttp;
  log: Log;
  metrics: Metrics;
  timings: Timings;
}

/** Every service, each built from those before it. */
export class Services {
  readonly db: Database;
  readonly jobs: Jobs;
  readonly signals: Signals;
  readonly http: OutboundHttp;
  readonly log: Log;
  readonly metrics: Metrics;
  readonly timings: Timings;
  readonly model: ModelGateway;
  readonly secrets: SecretBox;
  readonly rateLimits: RateLimits;
  readonly limits: LimitsConfig;
  readonly callerOf: CallerOf;
  readonly journal: Journal;
  readonly workspaces: WorkspaceService;
  readonly agents: AgentService;
  readonly keys: ApiKeyService;
  readonly sessions: SessionService;
  readonly passwords: PasswordService;
  readonly members: MemberService;
  readonly invitations: InvitationService;
  readonly auditTrail: AuditService;
  readonly conversations: ConversationStore;
  readonly conversationService: ConversationService;
  readonly webchats: WebchatService;
  readonly visitors: VisitorService;
  readonly messages: MessageService;
  readonly team: TeamService;
  readonly inbox: InboxService;
  readonly hub: EventHub;
  readonly events: EventService;
  readonly contacts: ContactService;
  readonly products: ProductService;
  readonly orders: OrderService;
  readonly meter: UsageMeter;
  readonly usage: UsageService;
  readonly summaries: SummaryService;
  readonly editions: Editions;
  readonly embedder: PassageEmbedder;
  readonly documents: DocumentService;
  readonly knowledge: KnowledgeSearch;
  readonly integrations: IntegrationService;
  readonly googleTokens: GoogleTokens;
  readonly lines: ChannelLines;
  readonly channels: ChannelService;
  readonly webhooks: ChannelWebhooks;
  readonly attachments: AttachmentService;
  readonly resender: Resender;
  readonly triggers: TriggerService;
  readonly runner: ActionRunner;
  readonly caller: TriggerCaller;
  readonly runs: RunReader;
  readonly trials: TrialService;
  readonly guardrails: GuardrailSettingsService;
  readonly decisions: DecisionService;
  readonly judgeHealth: JudgeHealth;
  readonly judges: Judges;
  readonly modelTests: ModelTestService;
  readonly rejudging: Rejudging;
  readonly reviews: ReviewService;
  readonly stats: StatsService;
  readonly backtests: BacktestService;
  readonly externalAgents: ExternalAgents;
  readonly forwarding: Forwarding;
  readonly externalChats: ExternalChats;
  readonly externalRequests: ExternalRequests;
  readonly contactData: ContactDataService;
  readonly retention: RetentionService;
  readonly chunks: ChunkRelay;
  readonly waiter: ReplyWaiter;
  readonly credentials: Credentials;
  readonly persisted: PersistedOperations;
  readonly persistedService: PersistedService;
  readonly eventWebhooks: EventWebhookService;
  readonly deliveryLog: DeliveryLog;

  constructor(config: Config, platform: Platform) {
    const { db, jobs, signals, http, log, metrics } = platform;
    this.db = db;
    this.jobs = jobs;
    this.signals = signals;
    this.http = http;
    this.log = log;
    this.metrics = metrics;
    this.timings = platform.timings;
    this.secrets = secretBoxOf(config);
    this.rateLimits = new RateLimits(signals.connection);
    this.limits = config.limits;
    this.callerOf = callerReader(config);

    const { secrets } = this;
    const kinds = [...INTEGRATION_KINDS, ...PROVIDERS.map(({ integration }) => integration)];
    this.integrations = new IntegrationService(db, secrets, http, kinds);
    this.googleTokens = new GoogleTokens(http);
    const { integrations } = this;
    this.model = new ModelGateway(config.model, {
      metrics,
      http,
      providersOf: (workspaceId) => integrations.providersOf(workspaceId),
    });

    this.journal = new Journal(config.dataDir, log);
    const { journal } = this;
    this.workspaces = new WorkspaceService(db);
    this.agents = new AgentService(db, integrations);
    const { workspaces, agents } = this;
    this.keys = new ApiKeyService(
      db,
      signals,
      journal,
      async (workspaceId, agentId) => (await agents.load(agentId))?.workspaceId === workspaceId,
    );
    this.sessions = new SessionService(db, signals, this.rateLimits);
    this.passwords = new PasswordService(db, this.sessions, this.rateLimits, journal);
    this.members = new MemberService(db, allGrants(signals), journal);
    this.invitations = new InvitationService(db, this.sessions);
    this.auditTrail = new AuditService(db);

    this.conversations = new ConversationStore(platform);
    const { conversations } = this;
    this.conversationService = new ConversationService(db, signals, conversations, agents);
    this.webchats = new WebchatService(db, agents);
    const visitorRates = new VisitorRates(this.rateLimits, config.limits);
    this.visitors = new VisitorService(db, conversations, this.webchats, visitorRates);
    this.messages = new MessageService(db, conversations, this.visitors);
    this.team = new TeamService(db, conversations);
    this.inbox = new InboxService(db, conversations);
    this.hub = new EventHub(platform, config.cursorRetentionDays);
    this.events = new EventService(db, this.hub, conversations, agents);

    this.contacts = new ContactService(db, workspaces);
    this.products = new ProductService(db);
    this.orders = new OrderService(db);

    this.meter = new UsageMeter(db);
    this.usage = new UsageService(db, this.meter, workspaces, agents);
    this.summaries = new SummaryService(this);

    this.editions = new Editions(db, jobs);
    this.embedder = new PassageEmbedder(this);
    this.documents = new DocumentService(db, this.editions, this.embedder);
    this.knowledge = new KnowledgeSearch(db, new MeaningSearch(this));

    this.lines = new ChannelLines({ db, http, secrets, integrations });
    const { lines } = this;
    this.channels = new ChannelService({ db, secrets, agents, lines }, config.publicUrl);
    this.webhooks = new ChannelWebhooks(this);
    this.attachments = new AttachmentService(db, conversations);
    this.resender = new Resender(db, conversations);

    this.triggers = new TriggerService(db, agents, integrations);
    this.runner = new ActionRunner({
      services: this,
      integrations,
      conversations,
      agents,
      log,
    });
    this.caller = new TriggerCaller(db, jobs, conversations, this.runner);
    this.runs = new RunReader(db);
    this.trials = new TrialService(this);

    this.guardrails = new GuardrailSettingsService(db, agents);
    this.decisions = new DecisionService(db);
    this.judgeHealth = new JudgeHealth(db);
    this.judges = new Judges(this);
    this.modelTests = new ModelTestService(this);
    this.rejudging = new Rejudging(this.judges, this.model, workspaces, agents);
    this.reviews = new ReviewService(db);
    this.stats = new StatsService(db, workspaces, agents);
    this.backtests = new BacktestService(this);

    this.externalAgents = new ExternalAgents(this);
    this.forwarding = forwarding(this);
    this.externalChats = new ExternalChats(this);
    this.externalRequests = new ExternalRequests(this);
    this.contactData = new ContactDataService(db, this.conversationService, journal);
    this.retention = new RetentionService(db, jobs);

    this.chunks = new ChunkRelay(signals, conversations);
    this.waiter = new ReplyWaiter(db, signals, this.hub, conversations);
    this.credentials = new Credentials(this.keys, this.conversationService, this.sessions);

    this.persisted = new PersistedOperations(db, signals);
    this.persistedService = new PersistedService(db, signals, this.keys);
    this.eventWebhooks = new EventWebhookService(this, EVENT_TYPES);
    this.deliveryLog = new DeliveryLog(db, jobs);
  }
}
