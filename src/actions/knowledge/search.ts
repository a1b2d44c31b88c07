import { z } from 'zod';
import { DEFAULT_PASSAGES } from '../../knowledge/knowledge-search.js';
import { MAX_QUERY_CHARACTERS } from '../../knowledge/limits.js';
import { cutToCharacters } from '../../platform/text/text.js';
import { defineBuiltIn } from '../built-in.js';
import { reported } from '../dialect.js';

/** Below the cut that every result gets, which would leave a passage and the JSON broken. */
const MAX_PASSAGES_LENGTH = 7_500;

// Neither repeats the query: a result is evidence for the review, and the model chose the query.
const NOTHING_FOUND =
  'Nothing in the documents matches. Do not guess: search with other words, or say that you do not have this information.';
const CLOSEST = 'These are the closest passages. If none answers the question, say so.';

export const searchKnowledge = defineBuiltIn({
  type: 'KNOWLEDGE',
  subtype: 'SEARCH',
  label: 'Buscar na base de conhecimento',
  description:
    'Busca trechos nos documentos da empresa. Use quando o contato perguntar sobre regras, preços, prazos, horários, produtos ou serviços que não estejam nas suas instruções.',
  effect: 'READ',
  config: z.strictObject({
    maxPassages: z
      .int()
      .min(1)
      .max(10)
      .default(DEFAULT_PASSAGES)
      .describe('How many passages the model gets, at most.'),
  }),
  input: z.object({
    query: z
      .string()
      .trim()
      .min(1)
      .describe('One question in Portuguese, complete without the conversation.'),
  }),
  usualNames: {
    query: ['pergunta', 'busca', 'consulta', 'duvida', 'pesquisa', 'termo', 'assunto'],
  },

  async run({ input, config, conversation }, { knowledge }) {
    const { id: conversationId, workspaceId, agentId } = conversation;
    const found = await knowledge.search(
      { workspaceId, agentId, conversationId },
      { query: cutToCharacters(input.query, MAX_QUERY_CHARACTERS), first: config.maxPassages },
    );

    const passages = found.passages.map(({ document, heading, page, text }) => {
      return { source: document.title, heading, page, text };
    });
    while (JSON.stringify(passages).length > MAX_PASSAGES_LENGTH) passages.pop();
    return reported({
      passages,
      hasMore: passages.length < found.passages.length || null,
      note: passages.length > 0 ? CLOSEST : NOTHING_FOUND,
    });
  },
});
