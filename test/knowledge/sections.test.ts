import { describe, expect, it } from 'vitest';
import { outline } from './outline.js';
import { writePdf } from './pdfs.js';

describe('a list with blank lines between its items', () => {
  it.each([
    [
      'Convênios\n\nUnimed\n\nAMIL\n\nBradesco\n\nLigue.',
      [['Convênios', 'Unimed\nAMIL\nBradesco\nLigue.']],
    ],
    ['Aceitamos:\n\nUnimed\n\nAmil', [['', 'Aceitamos:\nUnimed\nAmil']]],
    [
      'Quais planos?\n\nUnimed\n\nAmil\n\nTem Pix?\nSim.',
      [
        ['Quais planos?', 'Unimed\nAmil'],
        ['Tem Pix?', 'Sim.'],
      ],
    ],
    [
      'Quais planos?\nEstes aqui.\n\nUNIMED\n\nAMIL',
      [['Quais planos?', 'Estes aqui.\nUNIMED\nAMIL']],
    ],
    ['1. Unimed\n\n2. Amil', [['', '1. Unimed\n2. Amil']]],
    [
      'PLANOS\n\nUnimed\n\nAmil\n\nEXAMES\n\nMapa\n\nEco',
      [
        ['PLANOS', 'Unimed\nAmil'],
        ['EXAMES', 'Mapa\nEco'],
      ],
    ],
  ])('stays a list in %j', async (text, expected) => {
    expect(await outline('TEXT', text)).toEqual(expected);
  });

  it('stays a list in a PDF', async () => {
    const pdf = await writePdf([['Convênios', '', 'Unimed', '', 'Amil', '', 'Bradesco']]);

    expect(await outline('PDF', pdf)).toEqual([['Convênios', 'Unimed\nAmil\nBradesco']]);
  });
});

it.each([
  'Tem Pix?\n\nTem frete?\nNão.',
  'Tem Pix?\nTem frete?\nNão.',
  'P: Tem Pix?\nP: Tem frete? Não.',
  '**Tem Pix?**\n\n**Tem frete?**\n\nNão.',
])('a question with no answer takes none from the next in %j', async (text) => {
  expect(await outline('TEXT', text)).toEqual([
    ['', 'Tem Pix?'],
    ['Tem frete?', 'Não.'],
  ]);
});

describe('a question of two sentences', () => {
  it.each([
    'Tem Pix?\nSim.\n\nNão chegou. O que faço?\nLigue.',
    'Tem Pix?\nSim.\nNão chegou. O que faço?\nLigue.',
    'Tem Pix?\nSim.\n\nNão chegou.\nO que faço?\nLigue.',
    'Tem Pix?\nSim.\n\nNão chegou. O que faço? Ligue.',
    'Tem Pix? Sim.\nNão chegou. O que faço? Ligue.',
    '**Tem Pix?** Sim.\n\n**Não chegou. O que faço?** Ligue.',
    'P: Tem Pix?\nSim.\nP: Não chegou.\nO que faço?\nLigue.',
  ])('has its own answer in %j', async (text) => {
    expect(await outline('TEXT', text)).toEqual([
      ['Tem Pix?', 'Sim.'],
      ['Não chegou. O que faço?', 'Ligue.'],
    ]);
  });

  it.each(['O Dr. Silva atende?', 'Parcelo R$ 1.000?'])('is not what "%s" is', async (question) => {
    expect(await outline('TEXT', `${question} Sim.`)).toEqual([[question, 'Sim.']]);
  });

  it.each(['Aceitamos. Quer a chave?\nPeça.', 'Sim.\nÉ fácil. Quer a chave?'])(
    'is not seen in the answer %j',
    async (answer) => {
      expect(await outline('TEXT', `Tem Pix?\n\n${answer}\n\nTem frete?\nNão.`)).toEqual([
        ['Tem Pix?', answer],
        ['Tem frete?', 'Não.'],
      ]);
    },
  );
});

describe('an answer stays whole', () => {
  it.each(['Como troco?', 'Trocas'])('under the marked heading "%s"', async (heading) => {
    const answer = [
      'Na loja.',
      'PRAZO',
      '30 dias.',
      'Perdeu a nota? Traga o CPF.',
      '**Custo**',
      'Zero.',
    ];

    expect(await outline('MARKDOWN', [`## ${heading}`, ...answer].join('\n\n'))).toEqual([
      [heading, answer.join('\n')],
    ]);
  });

  it('over a subtitle, while a title above questions starts a new subject', async () => {
    const answer = ['Na loja.', '**Prazo**', '30 dias.', 'ATENÇÃO', 'Traga a nota.'];
    const text = ['**Como troco?**', ...answer, '**Pagamento**', '**Tem Pix?**', 'Sim.'];

    expect(await outline('MARKDOWN', text.join('\n\n'))).toEqual([
      ['Como troco?', answer.join('\n')],
      ['Pagamento > Tem Pix?', 'Sim.'],
    ]);
  });
});

it.each(['Dúvidas', 'Como ajudamos?'])('the FAQ under "%s" keeps its questions', async (title) => {
  const text = `## ${title}\n- **Tem Pix?** Sim.\n- **Tem frete?** Não.\n## Loja\nNo centro.`;

  expect(await outline('MARKDOWN', text)).toEqual([
    [`${title} > Tem Pix?`, 'Sim.'],
    [`${title} > Tem frete?`, 'Não.'],
    ['Loja', 'No centro.'],
  ]);
});
