import { ImportKnowledgeDocument, SearchKnowledgeDocument } from './generated/graphql.js';

/** `content` is text, or a file's bytes. */
export function documentInput(title, content, fields = {}) {
  const given =
    typeof content === 'string'
      ? { text: content }
      : { base64: Buffer.from(content).toString('base64') };
  return { input: { title, format: 'MARKDOWN', ...given, ...fields } };
}

export async function addDocument(team, title, content, fields?) {
  const variables = documentInput(title, content, fields);
  return (await team.change(ImportKnowledgeDocument, variables)).document;
}

export async function passagesFor(team, query, first?) {
  return (await team.get(SearchKnowledgeDocument, { query, first })).passages;
}

export async function textsFor(team, query) {
  return (await passagesFor(team, query)).map(({ text }) => text);
}
