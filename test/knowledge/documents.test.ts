import { randomUUID } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import * as api from '../support/generated/graphql.js';
import { addDocument, documentInput, passagesFor, textsFor } from '../support/knowledge.js';
import { sql } from '../support/server.js';
import { newAgent, newKey, newWorkspace } from '../support/workspace.js';
import { writePdf } from './pdfs.js';

const MB = 1024 * 1024;
const manyPassages = (count, word) => `# ${word}\nTexto sobre ${word}.\n`.repeat(count);

async function workspaceOf(documentId) {
  const [row] = await sql('select workspace_id from knowledge_document where id = ?', [documentId]);
  return row.workspace_id;
}

async function indexRowsOf(workspaceId) {
  const tables = ['edition', 'posting', 'term', 'word'];
  const rows = tables.map((table) => `select from knowledge_${table} where workspace_id = ?`);
  return (await sql(rows.join(' union all '), Array(tables.length).fill(workspaceId))).length;
}

describe('documents', () => {
  it('are imported in each format, listed, read and found with their source', async () => {
    const team = await newWorkspace();
    const pdf = await writePdf([['Capa.'], [['Jejum', 18], 'São oito horas sem comer.']]);
    const html = Buffer.from('\uFEFF<h2>Frete</h2><p>É grátis.</p>');
    await addDocument(team, 'Preparo', pdf, { format: 'PDF' });
    const { id } = await addDocument(team, 'Site', html, { format: 'HTML' });
    await addDocument(team, 'Avisos', 'Fechamos no Natal.', { format: 'TEXT' });

    expect(await passagesFor(team, 'precisa de jejum?')).toEqual([
      {
        document: { title: 'Preparo' },
        heading: 'Jejum',
        page: 2,
        text: 'São oito horas sem comer.',
      },
    ]);
    expect(await textsFor(team, 'natal')).toEqual(['Fechamos no Natal.']);
    expect((await team.get(api.ReadKnowledgeDocument, { id })).text).toBe('## Frete\n\nÉ grátis.');

    const { nodes, pageInfo } = await team.get(api.ListKnowledgeDocument, { first: 2 });
    const rest = await team.get(api.ListKnowledgeDocument, { after: pageInfo.endCursor });
    expect([...nodes, ...rest.nodes].map(({ title }) => title)).toEqual([
      'Preparo',
      'Site',
      'Avisos',
    ]);
  });

  it('are replaced by title or by id, and keep their id', async () => {
    const team = await newWorkspace();
    const { id } = await addDocument(team, 'Frete', 'O frete custa R$ 10.');

    expect((await addDocument(team, ' Frete ', 'O frete custa R$ 20.')).id).toBe(id);
    expect(await textsFor(team, 'frete')).toEqual(['O frete custa R$ 20.']);
    expect(await addDocument(team, 'Envio', 'Frete grátis.', { id })).toMatchObject({
      id,
      title: 'Envio',
    });
    expect(await textsFor(team, 'frete')).toEqual(['Frete grátis.']);

    await addDocument(team, 'Trocas', 'Em 30 dias.');
    expect(
      await team.problems(api.ImportKnowledgeDocument, documentInput('Trocas', 'x', { id })),
    ).toEqual(['CONFLICT input.title']);
  });

  it('leave nothing behind once deleted, after imports that raced too', async () => {
    const team = await newWorkspace();
    const racing = ['alfa', 'beta', 'gama'].map((word) =>
      addDocument(team, 'Manual', manyPassages(25, word)),
    );
    const ids = new Set((await Promise.all(racing)).map(({ id }) => id));
    const [id] = ids;
    const workspaceId = await workspaceOf(id);

    expect(ids.size).toBe(1);
    // One word at a time, since a query of mostly unknown words finds nothing.
    const found = async () =>
      (await Promise.all(['alfa', 'beta', 'gama'].map((word) => textsFor(team, word)))).flat();
    expect(new Set(await found()).size).toBe(1);
    await team.change(api.DeleteKnowledgeDocument, { id });
    expect(await found()).toEqual([]);
    expect(await team.get(api.ReadKnowledgeDocument, { id })).toBeNull();
    await expect.poll(() => indexRowsOf(workspaceId)).toBe(0);
  });

  it('answer from the old text while a big one is written, and survive its failure', async () => {
    const team = await newWorkspace();
    const { id } = await addDocument(team, 'Manual', 'Texto antigo.');
    const workspaceId = await workspaceOf(id);
    const rowsBefore = await indexRowsOf(workspaceId);

    const importing = team.send(
      api.ImportKnowledgeDocument,
      documentInput('Manual', manyPassages(5000, 'recente')),
    );
    await expect.poll(() => indexRowsOf(workspaceId)).toBeGreaterThan(rowsBefore + 10);
    expect(await textsFor(team, 'antigo recente')).toEqual(['Texto antigo.']);

    // As when its process has been away for minutes.
    await sql(
      'update knowledge_edition set discard_at = now() where workspace_id = ? and discard_at is not null',
      [workspaceId],
    );
    expect((await importing).errors).toHaveLength(1);
    await expect.poll(() => indexRowsOf(workspaceId)).toBe(rowsBefore);
    expect(await textsFor(team, 'antigo recente')).toEqual(['Texto antigo.']);
  });
});

describe('a bad import names its cause and keeps the document', () => {
  it.each([
    ['no content', { text: null }, 'INVALID input', 'either text or base64'],
    ['two contents', { base64: 'T2k=' }, 'INVALID input', 'either text or base64'],
    ['a blank title', { title: ' ' }, 'INVALID input.title', 'empty'],
    ['blank text', { text: ' \n' }, 'INVALID input.text', 'no text'],
    ['an unknown id', { id: randomUUID() }, 'NOT_FOUND input.id', 'No such document'],
    ['a PDF as text', { format: 'PDF' }, 'INVALID input.text', 'base64'],
    [
      'a data URL',
      { text: null, base64: 'data:text/plain;base64,T2k=' },
      'INVALID input.base64',
      'prefix',
    ],
    [
      'Latin-1',
      { text: null, base64: Buffer.from('Preço', 'latin1').toString('base64') },
      'INVALID input.base64',
      'UTF-8',
    ],
    [
      'a broken PDF',
      { text: null, base64: 'T2k=', format: 'PDF' },
      'INVALID input.base64',
      'damaged',
    ],
    [
      'a big file',
      { text: null, base64: Buffer.alloc(10 * MB + 1, 'a').toString('base64') },
      'LIMIT_EXCEEDED input.base64',
      '10 MB',
    ],
    ['too much text', { text: 'a'.repeat(1_000_001) }, 'LIMIT_EXCEEDED input.text', '1,000,000'],
    ['too many passages', { text: manyPassages(5001, 'a') }, 'LIMIT_EXCEEDED input.text', '5,000'],
  ])('%s', async (_name, fields, problem, cause) => {
    const team = await newWorkspace();
    await addDocument(team, 'Frete', 'Frete grátis.');
    const { userErrors } = await team.get(
      api.ImportKnowledgeDocument,
      documentInput('Frete', 'Outro.', fields),
    );

    expect(userErrors.map(({ code, field }) => `${code} ${field.join('.')}`)).toEqual([problem]);
    expect(userErrors[0].message).toContain(cause);
    expect(await textsFor(team, 'frete')).toEqual(['Frete grátis.']);
  });

  it('a full workspace, where a replacement still fits', async () => {
    const team = await newWorkspace();
    const { id } = await addDocument(team, 'Manual', 'Texto.');
    await sql('update knowledge_document set passage_count = 20000 where id = ?', [id]);

    expect(
      await team.problems(api.ImportKnowledgeDocument, documentInput('Outro', 'Texto.')),
    ).toEqual(['LIMIT_EXCEEDED input']);
    expect((await addDocument(team, 'Manual', 'Texto novo.')).passageCount).toBe(1);
  });
});

describe('access', () => {
  it('stops at the workspace', async () => {
    const [owner, other] = [await newWorkspace(), await newWorkspace()];
    const { id } = await addDocument(owner, 'Frete', 'Frete grátis.');
    await addDocument(other, 'Frete', 'Só retirada.');

    expect(await textsFor(other, 'gratis gratiz')).toEqual([]);
    expect(await other.get(api.ReadKnowledgeDocument, { id })).toBeNull();
    expect((await other.get(api.ListKnowledgeDocument)).nodes).toHaveLength(1);
    expect(await other.problems(api.DeleteKnowledgeDocument, { id })).toEqual(['NOT_FOUND id']);
    expect(
      await other.problems(api.ImportKnowledgeDocument, documentInput('Novo', 'x', { id })),
    ).toEqual(['NOT_FOUND input.id']);
    expect(await textsFor(owner, 'frete')).toEqual(['Frete grátis.']);
  });

  it('needs AGENTS_MANAGE to read, and the whole workspace to change', async () => {
    const team = await newWorkspace();
    const { id } = await addDocument(team, 'Frete', 'Frete grátis.');
    const codesFor = (key) =>
      Promise.all([
        key.errorCode(api.ReadKnowledgeDocument, { id }),
        key.errorCode(api.ListKnowledgeDocument),
        key.errorCode(api.SearchKnowledgeDocument, { query: 'frete' }),
        key.errorCode(api.ImportKnowledgeDocument, documentInput('Frete', 'Outro.')),
        key.errorCode(api.DeleteKnowledgeDocument, { id }),
      ]);
    const ofOneAgent = await newKey(team, ['AGENTS_MANAGE'], { agentId: await newAgent(team) });

    expect(await codesFor(await newKey(team, ['CONVERSATIONS_READ']))).toEqual(
      Array(5).fill('FORBIDDEN'),
    );
    expect(await codesFor(ofOneAgent)).toEqual([
      undefined,
      undefined,
      undefined,
      'FORBIDDEN',
      'FORBIDDEN',
    ]);
  });
});
