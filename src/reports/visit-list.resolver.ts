import type { ConversationStore } from '../conversations/conversation-store.js';
import { Conversation } from '../conversations/conversation.js';
import type { Page, PageRequest } from '../platform/database/paging.js';
import { connectionOf, PageArgs } from '../platform/graphql/connection.js';
import {
  FieldResolver,
  NULLABLE,
  OptionalArg,
  Query,
  Resolver,
  Root,
} from '../platform/graphql/decorators.js';
import { CurrentActor, type Actor } from '../workspaces/actor.js';
import { ReportFigure, ReportFilter, ReportVisitFilter } from './report.inputs.js';
import type { ReportService } from './report.service.js';
import { ReportVisit } from './visit-list.js';

const ReportVisitConnection = connectionOf(ReportVisit);

@Resolver(() => ReportVisit)
export class ReportVisitResolver {
  constructor(
    private readonly service: ReportService,
    private readonly conversations: ConversationStore,
  ) {}

  @Query(
    () => ReportVisitConnection,
    "The visits behind a report's figure, the latest first. One with several handoffs, bookings or orders is listed once. Requires `CONVERSATIONS_READ`.",
  )
  reportVisits(
    @CurrentActor() actor: Actor,
    @OptionalArg('filter', () => ReportFilter, "The report's filter.") filter: ReportFilter | null,
    @OptionalArg('figure', () => ReportFigure, 'The figure.', 'VISITS') figure: ReportFigure | null,
    @OptionalArg('only', () => ReportVisitFilter, 'A part of that figure.')
    only: ReportVisitFilter | null,
    @PageArgs() page: PageRequest,
  ): Promise<Page<ReportVisit>> {
    const which = { figure: figure ?? 'VISITS', only: only ?? {} };
    return this.service.visits(actor, filter ?? {}, which, page);
  }

  @FieldResolver(() => Conversation, 'Its conversation, while `conversationId` is set.', NULLABLE)
  async conversation(@Root() { conversationId }: ReportVisit): Promise<Conversation | null> {
    return conversationId === null ? null : this.conversations.load(conversationId);
  }
}
