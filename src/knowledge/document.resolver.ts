import type { Page, PageRequest } from '../platform/database/paging.js';
import { connectionOf, PageArgs } from '../platform/graphql/connection.js';
import {
  Arg,
  FieldResolver,
  IdArg,
  Int,
  Mutation,
  NULLABLE,
  ObjectType,
  OptionalArg,
  OptionalField,
  Query,
  Resolver,
  Root,
} from '../platform/graphql/decorators.js';
import { DeletePayload, Payload } from '../platform/graphql/payload.js';
import { Diagnostic } from '../platform/graphql/diagnostic.js';
import { CurrentActor, type Actor } from '../workspaces/actor.js';
import { DocumentImportInput, SettledPriceInput } from './document.inputs.js';
import { KnowledgeDocument } from './document.js';
import type { DocumentService } from './document.service.js';
import { DEFAULT_PASSAGES, type KnowledgeSearch } from './knowledge-search.js';
import { KnowledgeResult } from './result.js';

const KnowledgeDocumentConnection = connectionOf(KnowledgeDocument);
const TO_READ = 'Requires `AGENTS_MANAGE`.';
const TO_CHANGE = 'Requires `AGENTS_MANAGE` over the whole workspace.';

@ObjectType('The result of importing or changing a document.')
class DocumentPayload extends Payload {
  @OptionalField(() => KnowledgeDocument, 'The document. Null on failure.')
  document?: KnowledgeDocument;

  @OptionalField(
    () => [String],
    'What could not be read, such as scanned pages or doubtful prices.',
  )
  warnings?: string[];

  @OptionalField(() => [Diagnostic], '`warnings`, for a client to translate.')
  warningReports?: Diagnostic[];
}

@Resolver(() => KnowledgeDocument)
export class DocumentResolver {
  constructor(
    private readonly service: DocumentService,
    private readonly knowledge: KnowledgeSearch,
  ) {}

  @Query(() => KnowledgeDocument, `One document. ${TO_READ}`, NULLABLE)
  document(
    @CurrentActor() actor: Actor,
    @IdArg('document') id: string,
  ): Promise<KnowledgeDocument | null> {
    return this.service.find(actor, id);
  }

  @Query(() => KnowledgeDocumentConnection, `Documents, oldest first. ${TO_READ}`)
  documents(
    @CurrentActor() actor: Actor,
    @PageArgs() page: PageRequest,
  ): Promise<Page<KnowledgeDocument>> {
    return this.service.list(actor, page);
  }

  @Query(() => KnowledgeResult, `Tries a question as an agent's trigger would. ${TO_READ}`)
  knowledgeSearch(
    @CurrentActor() actor: Actor,
    @Arg('query', () => String, 'The question, in at most 500 characters.') query: string,
    @OptionalArg('first', () => Int, 'How many matches, from 1 to 20.', DEFAULT_PASSAGES)
    first: number | null,
    @OptionalArg(
      'wholeLibrary',
      () => Boolean,
      'Adds the rest of a short library, as a trigger does.',
      false,
    )
    wholeLibrary: boolean | null,
  ): Promise<KnowledgeResult> {
    return this.knowledge.tryOut(actor, {
      query,
      first: first ?? DEFAULT_PASSAGES,
      wholeLibrary: wholeLibrary ?? false,
    });
  }

  @FieldResolver(() => String, 'The text that was read from it. The file itself is not kept.')
  text(@Root() document: KnowledgeDocument): Promise<string> {
    return this.service.loadText(document.id);
  }

  @Mutation(
    () => DocumentPayload,
    `Adds or replaces a document, whole or not at all. It can be searched at once. ${TO_CHANGE}`,
  )
  documentImport(
    @CurrentActor() actor: Actor,
    @Arg('input', () => DocumentImportInput, 'The document.') input: DocumentImportInput,
  ): Promise<DocumentPayload> {
    return this.service.import(actor, input);
  }

  @Mutation(
    () => DocumentPayload,
    `Says what some or all of a document's doubtful prices are. ${TO_CHANGE}`,
  )
  async documentPricesSettle(
    @CurrentActor() actor: Actor,
    @IdArg('document') id: string,
    @Arg('prices', () => [SettledPriceInput], 'Those left out stay in doubt.')
    prices: SettledPriceInput[],
  ): Promise<DocumentPayload> {
    return {
      document: await this.service.settlePrices(actor, id, prices),
      warnings: [],
      warningReports: [],
    };
  }

  @Mutation(() => DeletePayload, `Deletes a document and its passages. ${TO_CHANGE}`)
  async documentDelete(
    @CurrentActor() actor: Actor,
    @IdArg('document') id: string,
  ): Promise<DeletePayload> {
    return { deletedId: await this.service.delete(actor, id) };
  }
}
