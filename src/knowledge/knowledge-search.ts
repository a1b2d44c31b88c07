import { z } from 'zod';
import type { Database } from '../platform/database/database.js';
import { toStorable } from '../platform/text/text.js';
import { parseInput, text } from '../platform/validation.js';
import { NO_AGENT } from '../usage/usage-record.js';
import { requirePermission, type Actor } from '../workspaces/actor.js';
import { KnowledgeDocument } from './document.js';
import type { Asker, MeaningSearch } from './embeddings/meaning-search.js';
import { MAX_QUERY_CHARACTERS } from './limits.js';
import type { FoundPassage, KnowledgeResult } from './result.js';
import { KnowledgePassage } from './search/tables.js';
import { TextSearch } from './search/text-search.js';

export const DEFAULT_PASSAGES = 4;

/** Small enough that the first of one ranking beats a passage that is far down in both. */
const FUSION_DAMPING = 5;

const searchFields = z.object({ query: text(MAX_QUERY_CHARACTERS), first: z.int().min(1).max(20) });
type Search = z.infer<typeof searchFields>;

/** Reciprocal rank fusion, which needs no common scale for the rankings' scores. */
function fuse(rankings: string[][]): string[] {
  const scores = new Map<string, number>();
  for (const ranking of rankings) {
    for (const [place, id] of ranking.entries()) {
      scores.set(id, (scores.get(id) ?? 0) + 1 / (FUSION_DAMPING + place));
    }
  }
  return [...scores].sort((a, b) => b[1] - a[1]).map(([id]) => id);
}

/** Finds passages by their words and, with an embedding model, by their meaning too. */
export class KnowledgeSearch {
  private readonly byWords: TextSearch;

  constructor(
    private readonly db: Database,
    private readonly byMeaning: MeaningSearch,
  ) {
    this.byWords = new TextSearch(db);
  }

  tryOut(actor: Actor, search: Search): Promise<KnowledgeResult> {
    const { workspaceId, agentId } = requirePermission(actor, 'AGENTS_MANAGE');
    const asker = { workspaceId, agentId: agentId ?? NO_AGENT, conversationId: null };
    return this.search(asker, parseInput(searchFields, search, []));
  }

  async search(asker: Asker, { query, first }: Search): Promise<KnowledgeResult> {
    // A character may carry any number of accents, so the limit on characters bounds no work.
    const asked = toStorable(query.slice(0, MAX_QUERY_CHARACTERS * 2));
    const [byWords, byMeaning] = await Promise.all([
      this.byWords.rank(asker.workspaceId, asked),
      this.byMeaning.rank(asker, asked),
    ]);
    const ids = fuse([byWords, byMeaning ?? []]).slice(0, first);
    return {
      passages: await this.load(asker.workspaceId, ids),
      usedEmbeddings: byMeaning !== null,
    };
  }

  private async load(workspaceId: string, ids: string[]): Promise<FoundPassage[]> {
    if (ids.length === 0) return [];
    const em = this.db.fork();
    const passages = await em.find(KnowledgePassage, ids, { exclude: ['terms', 'words'] });
    const editionId = passages.map((passage) => passage.editionId);
    const documents = await em.find(KnowledgeDocument, { editionId });

    return passages
      .sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id))
      .flatMap(({ editionId, heading, page, text }) => {
        // Its document may have been replaced or deleted since the ranking.
        const document = documents.find((each) => each.editionId === editionId);
        return document?.workspaceId === workspaceId ? [{ document, heading, page, text }] : [];
      });
  }
}
