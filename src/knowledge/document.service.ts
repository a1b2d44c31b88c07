import type { EntityManager } from '@mikro-orm/postgresql';
import { z } from 'zod';
import { batched, type Load } from '../platform/database/batching.js';
import type { Database } from '../platform/database/database.js';
import { pageById, type Page, type PageRequest } from '../platform/database/paging.js';
import { conflict, invalid, limitExceeded, notFound } from '../platform/errors.js';
import { newId, parseId, parseOptionalId } from '../platform/ids.js';
import { faultOf, type Fault } from '../platform/reasons/reasons.js';
import { ImportQueue } from '../platform/scheduling/import-queue.js';
import { bytesOfBase64 } from '../platform/text/base64.js';
import { toOneLine } from '../platform/text/text.js';
import { parseInput, text } from '../platform/validation.js';
import { requirePermission, requireWholeWorkspace, type Actor } from '../workspaces/actor.js';
import type { DocumentImportInput, SettledPriceInput } from './document.inputs.js';
import { KnowledgeDocument } from './document.js';
import { lockKnowledge, type Editions } from './editions.js';
import type { PassageEmbedder } from './embeddings/passage-embedder.js';
import { sizeOf } from './library.js';
import {
  MAX_ENTRY_ANSWER,
  MAX_TITLE_CHARACTERS,
  MAX_WORKSPACE_DOCUMENTS,
  MAX_WORKSPACE_PASSAGES,
} from './limits.js';
import type { DocumentSource } from './reading/parse-document.js';
import type { Passage } from './reading/passages.js';
import { readDocument } from './reading/read-document.js';
import { KnowledgePassage } from './search/tables.js';
import { settlementOf, stillIn } from './settling.js';

/** Counted in code units too, since a unique index takes only so many bytes. */
const titleField = text(MAX_TITLE_CHARACTERS).trim().max(600);
const entryFields = z.object({ question: titleField, answer: text(MAX_ENTRY_ANSWER).trim() });

interface Target {
  workspaceId: string;
  id: string | null;
  title: string;
}

export interface ImportedDocument {
  document: KnowledgeDocument;
  warnings: string[];
  warningReports: Fault[];
}

async function sourceOf({ format, text, base64 }: DocumentImportInput): Promise<DocumentSource> {
  if (text != null && base64 == null) return { format, content: text, field: ['input', 'text'] };
  if (text != null || base64 == null) throw invalid(['input'], 'DOCUMENT_NEEDS_ONE_SOURCE');

  const field = ['input', 'base64'];
  const content = await bytesOfBase64(base64, field);
  return { format, content, field };
}

/** The document that an import replaces, if any. */
async function findReplaced(em: EntityManager, target: Target): Promise<KnowledgeDocument | null> {
  const { workspaceId, id, title } = target;
  const namesake = await em.findOne(KnowledgeDocument, { workspaceId, title });
  if (id === null) return namesake;

  const document = await em.findOne(KnowledgeDocument, { workspaceId, id });
  if (!document) throw notFound(['input', 'id'], 'document');
  if (namesake && namesake.id !== id) throw conflict(['input', 'title'], 'DOCUMENT_TITLE_TAKEN');
  return document;
}

async function checkRoom(
  em: EntityManager,
  workspaceId: string,
  replaced: KnowledgeDocument | null,
  passageCount: number,
): Promise<void> {
  const [others] = await em.execute<[{ documents: number; passages: number }]>(
    `select count(*)::int as documents, coalesce(sum(passage_count), 0)::int as passages
     from knowledge_document where workspace_id = ? and id is distinct from ?`,
    [workspaceId, replaced?.id ?? null],
  );
  if (others.documents >= MAX_WORKSPACE_DOCUMENTS) {
    throw limitExceeded(['input'], 'TOO_MANY_DOCUMENTS', { max: MAX_WORKSPACE_DOCUMENTS });
  }
  if (others.passages + passageCount > MAX_WORKSPACE_PASSAGES) {
    throw limitExceeded(['input'], 'TOO_MANY_PASSAGES', { max: MAX_WORKSPACE_PASSAGES });
  }
}

function measure(
  title: string,
  passages: Passage[],
): Pick<KnowledgeDocument, 'passageCount' | 'size'> {
  return { passageCount: passages.length, size: sizeOf(title, passages) };
}

/** For a document that has new passages, none of them embedded yet. */
function rewritten(): Partial<KnowledgeDocument> {
  const now = new Date();
  return { embeddingModel: null, embeddingError: null, embedAfter: now, updatedAt: now };
}

export class DocumentService {
  readonly loadText: Load<string>;
  private readonly queue = new ImportQueue();

  constructor(
    private readonly db: Database,
    private readonly editions: Editions,
    private readonly embedder: PassageEmbedder,
  ) {
    this.loadText = batched(async (ids) => {
      const found = await db.fork().find(KnowledgeDocument, ids, { fields: ['text'] });
      const texts = new Map(found.map(({ id, text }) => [id as string, text]));
      return (id) => texts.get(id) ?? '';
    });
  }

  find(actor: Actor, id: string): Promise<KnowledgeDocument | null> {
    const { workspaceId } = requirePermission(actor, 'AGENTS_MANAGE');
    return this.db.fork().findOne(KnowledgeDocument, { id: parseId(id, ['id']), workspaceId });
  }

  list(actor: Actor, page: PageRequest): Promise<Page<KnowledgeDocument>> {
    const { workspaceId } = requirePermission(actor, 'AGENTS_MANAGE');
    return pageById(this.db, KnowledgeDocument, { workspaceId }, page);
  }

  async import(actor: Actor, input: DocumentImportInput): Promise<ImportedDocument> {
    const { workspaceId } = requireWholeWorkspace(actor, 'AGENTS_MANAGE');
    const title = parseInput(titleField, input.title, ['input', 'title']);
    const target = { workspaceId, title, id: parseOptionalId(input.id, ['input', 'id']) };
    const source = await sourceOf(input);

    // Checked here to refuse quickly, and again under the lock.
    const expected = await findReplaced(this.db.fork(), target);
    const { text, passages, warnings, doubts } = await this.queue.run(workspaceId, source, () =>
      readDocument(source),
    );
    await checkRoom(this.db.fork(), workspaceId, expected, passages.length);

    const document = await this.editions.write(
      workspaceId,
      { title, passages },
      async (tx, editionId) => {
        const replaced = await findReplaced(tx.em, target);
        await checkRoom(tx.em, workspaceId, replaced, passages.length);
        const { format } = input;
        const doubtfulPrices =
          doubts.length > 0
            ? doubts.map((doubt) => ({ ...doubt, id: newId() }))
            : stillIn(text, replaced?.doubtfulPrices ?? []);
        const fields = {
          title,
          format,
          text,
          editionId,
          doubtfulPrices,
          ...measure(title, passages),
        };
        if (!replaced) return tx.em.create(KnowledgeDocument, { ...fields, workspaceId });

        await this.editions.discard(tx, replaced);
        return Object.assign(replaced, fields, rewritten());
      },
    );
    this.embedder.wake(workspaceId);
    const unsettled = document.doubtfulPrices.length;
    if (unsettled > 0) warnings.push(faultOf('PRICES_IN_DOUBT', { count: unsettled }));
    return { document, warnings: warnings.map(({ message }) => message), warningReports: warnings };
  }

  /** From the stored passages, since the text alone no longer tells a PDF's pages. */
  async settlePrices(
    actor: Actor,
    id: string,
    prices: SettledPriceInput[],
  ): Promise<KnowledgeDocument> {
    const { workspaceId } = requireWholeWorkspace(actor, 'AGENTS_MANAGE');
    const where = { id: parseId(id, ['id']), workspaceId };
    const em = this.db.fork();
    const read = await em.findOne(KnowledgeDocument, where, { populate: ['text'] });
    if (!read) throw notFound(['id'], 'document');
    if (prices.length === 0) return read;

    const { title, editionId: readEdition } = read;
    const { rewrite, left } = settlementOf(read.doubtfulPrices, prices);
    const stored = await em.find(
      KnowledgePassage,
      { editionId: readEdition },
      { orderBy: { id: 'asc' }, exclude: ['terms', 'words'] },
    );
    const passages = stored
      .map(({ heading, text, page }) => {
        const headings = heading?.split(' > ').map(rewrite).filter(Boolean) ?? [];
        return { headings, text: rewrite(text), page };
      })
      .filter(({ text }) => text !== '');

    const document = await this.editions.write(
      workspaceId,
      { title, passages },
      async (tx, editionId) => {
        const current = await tx.em.findOne(KnowledgeDocument, {
          ...where,
          editionId: readEdition,
        });
        if (!current) throw conflict(['id'], 'DOCUMENT_CHANGED');
        await this.editions.discard(tx, current);
        const fields = { text: rewrite(read.text), editionId, doubtfulPrices: left };
        return Object.assign(current, fields, measure(title, passages), rewritten());
      },
    );
    this.embedder.wake(workspaceId);
    return document;
  }

  /**
   * Adds a question and its answer as a document, and never replaces one. A repeat gives the same
   * document. `onStored` runs in the transaction that stores it, under the lock, and may refuse it.
   */
  async addEntry(
    actor: Actor,
    entry: z.input<typeof entryFields>,
    onStored: (em: EntityManager, document: KnowledgeDocument) => Promise<void>,
  ): Promise<KnowledgeDocument> {
    const { workspaceId } = requireWholeWorkspace(actor, 'AGENTS_MANAGE');
    const { question, answer } = parseInput(entryFields, entry, ['input']);
    const [title, format] = [toOneLine(question), 'MARKDOWN'] as const;
    const content = `# ${title}\n\n${answer}`;
    const { text, passages } = await readDocument({ format, content, field: ['input', 'answer'] });

    const document = await this.editions.write(
      workspaceId,
      { title, passages },
      async (tx, editionId) => {
        const { em } = tx;
        const namesake = await em.findOne(
          KnowledgeDocument,
          { workspaceId, title },
          { populate: ['text'] },
        );
        if (namesake && namesake.text !== text) {
          throw conflict(['input', 'question'], 'ENTRY_QUESTION_TAKEN');
        }
        if (namesake) await this.editions.discard(tx, { workspaceId, editionId });
        else await checkRoom(em, workspaceId, null, passages.length);

        const fields = {
          workspaceId,
          title,
          format,
          text,
          editionId,
          doubtfulPrices: [],
          ...measure(title, passages),
        };
        const stored = namesake ?? em.create(KnowledgeDocument, fields);
        await onStored(em, stored);
        return stored;
      },
    );
    this.embedder.wake(workspaceId);
    return document;
  }

  delete(actor: Actor, id: string): Promise<string> {
    const { workspaceId } = requireWholeWorkspace(actor, 'AGENTS_MANAGE');
    const where = { id: parseId(id, ['id']), workspaceId };
    return this.db.transaction(async (tx) => {
      await lockKnowledge(tx.em, workspaceId);
      const document = await tx.em.findOne(KnowledgeDocument, where);
      if (!document) throw notFound(['id'], 'document');
      await this.editions.discard(tx, document);
      tx.em.remove(document);
      return document.id;
    });
  }
}
