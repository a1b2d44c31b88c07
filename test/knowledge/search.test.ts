import { describe, expect, it } from 'vitest';
import { SearchKnowledgeDocument } from '../support/generated/graphql.js';
import { addDocument, passagesFor, textsFor } from '../support/knowledge.js';
import { newWorkspace } from '../support/workspace.js';
import { askAll, FAQ } from './questions.js';

describe('a search', () => {
  it.each([
    ['informacoes', 'Peça informação no balcão.'],
    ['informação', 'Peça informacoes no balcão.'],
    ['cartoes', 'Aceitamos cartão.'],
    ['disponiveis', 'Está disponível.'],
    ['paguei', 'O pagamento é na saída.'],
    ['orario', 'Veja o horário.'],
    ['agendamneto', 'O agendamento é simples.'],
    ['ezame', 'O exame é simples.'],
    ['dermato', 'Temos dermatologista.'],
    ['preço', 'O valor é fixo.'],
    ['email', 'Mande um e-mail.'],
    ['constructor', 'A marca é Constructor.'],
  ])('for "%s" finds "%s"', async (query, text) => {
    const team = await newWorkspace();
    await addDocument(team, 'Um', text);
    await addDocument(team, 'Dois', 'Temos café.');

    expect(await textsFor(team, query)).toEqual([text]);
  });

  it('prefers a rare word to a common one, and a heading to a mention', async () => {
    const team = await newWorkspace();
    const common = ['A', 'B', 'C'].map((name) => `# Exame ${name}\nExame simples.`);
    const others = ['# Outros\nPara biópsia, ligue.', '# Biópsia\nLigue antes.'];
    await addDocument(team, 'Guia', [...common, ...others].join('\n'));

    const passages = await passagesFor(team, 'exame de biópsia', 2);
    expect(passages.map(({ heading }) => heading)).toEqual(['Biópsia', 'Outros']);
  });

  it.each(['tem pizza?', 'bom dia, tudo bem?', '🙂', `'); ? \\ :* & ! $1 "`])(
    'finds nothing for %s',
    async (query) => {
      const team = await newWorkspace();
      expect(await textsFor(team, query)).toEqual([]);
      await addDocument(team, 'Horário', 'Abrimos todo dia, das 8h às 18h.');
      expect(await textsFor(team, query)).toEqual([]);
    },
  );

  it.each([
    [{ query: ' ' }, 'query: Must not be empty.'],
    [{ query: 'a'.repeat(501) }, 'at most 500 characters'],
    [{ query: 'frete', first: 21 }, 'first: '],
  ])('refuses bad input: %#', async (variables, cause) => {
    const { errors } = await (await newWorkspace()).send(SearchKnowledgeDocument, variables);

    expect(errors[0].message).toContain(cause);
  });
});

it('has the right passage in the first three for 90% of unseen questions', async () => {
  const team = await newWorkspace();
  await addDocument(team, 'Perguntas frequentes', FAQ);

  // Only the totals are shown, so that the questions stay unseen by whoever tunes the ranking.
  const { answerable, inFirstThree } = await askAll('unseen', (query) => passagesFor(team, query));
  expect(answerable).toBeGreaterThanOrEqual(50);
  expect(inFirstThree / answerable).toBeGreaterThanOrEqual(0.9);
});
