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
    ['que horas abre', 'Veja o horário de funcionamento.'],
    ['vcs abrem?', 'Veja o horário de funcionamento.'],
    ['até q hrs?', 'Das 8h às 18h.'],
    ['ipertensao', 'Tratamos hipertensão.'],
    ['hipertenção', 'Tratamos hipertensão.'],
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

  it.each([
    ['tem vitamina E?', ['Vitamina A', 'Vitamina E', 'Vitamina D'], 'Vitamina E'],
    ['vitamina a tem?', ['Vitamina E', 'Vitamina A', 'Vitamina D'], 'Vitamina A'],
    ['sangue tipo o', ['Sangue tipo A', 'Sangue tipo O', 'Sangue tipo B'], 'Sangue tipo O'],
    ['frete para o Pará', ['Frete: Bahia', 'Frete: Pará', 'Frete: Acre'], 'Frete: Pará'],
    ['frete pro para', ['Frete: Bahia', 'Frete: Pará', 'Frete: Acre'], 'Frete: Pará'],
    ['frete para SE', ['Frete em BA', 'Frete em SE', 'Frete em AC'], 'Frete em SE'],
  ])('for "%s" keeps the word that tells entries apart', async (query, headings, expected) => {
    const team = await newWorkspace();
    await addDocument(team, 'Guia', headings.map((heading) => `# ${heading}\nSim.`).join('\n'));

    expect((await passagesFor(team, query))[0].heading).toBe(expected);
  });

  it.each([
    ['hipotensão', 'Hipertensão.'],
    ['ipertireoidismo', 'Hipotireoidismo.'],
    ['posoperatório', 'Preoperatório.'],
    ['macroagulha', 'Microagulha.'],
    ['exportados', 'Importados.'],
    ['assintomático', 'Sintomático.'],
  ])('does not correct "%s" to its opposite', async (query, text) => {
    const team = await newWorkspace();
    await addDocument(team, 'Guia', text);

    expect(await textsFor(team, query)).toEqual([]);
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
