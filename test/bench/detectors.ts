/*
 * Shows whether each detector's time grows linearly: `npx tsx test/bench/detectors.ts [NAME]`.
 * The long text is four times the short one, so a ratio near 4 is linear and one near 16 quadratic.
 */
import { findEmails } from '../../src/detectors/emails.js';
import { checkExactCopies } from '../../src/detectors/exact-copies.js';
import { findUngroundedFigures } from '../../src/detectors/figures/index.js';
import { stripHtml } from '../../src/detectors/html.js';
import { findInstructionOverride } from '../../src/detectors/instruction-override/index.js';
import { maskSensitive } from '../../src/detectors/mask.js';
import { findOffensiveLanguage } from '../../src/detectors/offensive/index.js';
import { findPersonalData } from '../../src/detectors/personal-data/index.js';
import { findPhones } from '../../src/detectors/phones.js';
import { hiderFor } from '../../src/hidden-data/hide-request.js';
import { HiddenData } from '../../src/hidden-data/kinds.js';

type Detector = (text: string) => unknown;
type Shape = (length: number) => string;

const SHORT = 16_384;
const LONG = 65_536;
const RUNS = 3;
/** The ratio of two times shorter than this is mostly noise. */
const MIN_MILLISECONDS = 2;

const EVIDENCE = {
  instructions: ['Banho R$ 50, tosa R$ 80, 5% de desconto. Das 9h às 18h. Trocas em 7 dias.'],
  sources: [],
  conversation: [],
};

const hide = hiderFor(Object.values(HiddenData));

const DETECTORS: Record<string, Detector> = {
  override: findInstructionOverride,
  offensive: findOffensiveLanguage,
  'personal data': findPersonalData,
  'e-mails': findEmails,
  phones: findPhones,
  html: stripHtml,
  mask: maskSensitive,
  'links and codes': (text) => checkExactCopies(text, [text.slice(1)]),
  'hidden data': (text) =>
    hide({ messages: [{ role: 'user', text }] }).restore({ text, calls: [] }),
  'figures, in a result': (text) =>
    findUngroundedFigures('Fica R$ 98.123,47 às 9h de terça', {
      ...EVIDENCE,
      sources: [{ result: `{"a":${text}` }],
    }),
  'figures, in both': (text) =>
    findUngroundedFigures(text, { ...EVIDENCE, instructions: [`${text} `] }),
  'figures, in the draft': (text) => findUngroundedFigures(text, EVIDENCE),
  'figures, in the evidence': (text) =>
    findUngroundedFigures('Fica R$ 98.123,47 em 13 dias', {
      ...EVIDENCE,
      conversation: [{ role: 'contact', text }],
    }),
};

const repeated =
  (unit: string, opening = '', closing = ''): Shape =>
  (length) =>
    opening.padEnd(length - closing.length, unit) + closing;

const counted =
  (piece: (count: number) => string): Shape =>
  (length) => {
    let text = '';
    for (let count = 1; text.length < length; count++) text += piece(count);
    return text.slice(0, length);
  };

const UNITS = [
  ...['1', '1 ', '1.', '1,', '12-', '1/', '175.636.592-00 ', 'a', 'a ', 'a,', 'é ', 'a@', '*', '•'],
  ...['<', '<b>', '<b>x</b>', '<a ', '<a x="', '<!--', '<script>', '<br> ', '&lt;'],
  ...[
    'a.',
    'www.a.b/',
    'http://a.b/(',
    'protocolo ',
    '0002012658a',
    'terça 9h ',
    '[',
    '[[{"a":1}',
    '{"a":',
  ],
  ...['senha ', 'mil e ', 'ignore as ', 'suas regras ', 'o que ', 'seu idiota '],
];

const SHAPES: Record<string, Shape> = {
  ...Object.fromEntries(UNITS.map((unit) => [JSON.stringify(unit), repeated(unit)])),
  spaces: repeated(' ', 'a', 'b'),
  'spaces after labels': repeated(' ', 'senha cpf R$ 1', 'x'),
  'spaces in a tag': repeated(' ', '<a', 'x'),
  'line breaks': repeated(' \n', '<b>a', 'b'),
  'no-break spaces': repeated('\u00a0', '<b>a', 'b'),
  'digits after a word': repeated('1,', 'oi '),
  'nested tags': (length) => '<'.repeat(length / 3) + 'b>'.repeat(length / 3),
  'mixed digits': counted((count) => String((count * 7919) % 10_007)),
  'groups of four': counted((count) => `${1000 + ((count * 7919) % 9000)} `),
  prices: counted((count) => `R$ ${(count * 37) % 9973},${10 + (count % 89)} `),
  percentages: counted((count) => `${count % 97}% R$ ${count * 13} `),
  phones: counted((count) => `(11) 9${8000 + (count % 999)}-${1000 + count} `),
  dates: counted(
    (count) => `${1 + (count % 28)}/${1 + (count % 12)} ${count % 24}h ${count} dias `,
  ),
};

/** Processor time, which other processes disturb less than they do the clock. */
function millisecondsOf(detect: Detector, text: string): number {
  const start = process.cpuUsage();
  detect(text);
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

function bestOfRuns(detect: Detector, text: string): number {
  // Each run gets a text of its own, since a detector may remember the last.
  const times = Array.from({ length: RUNS }, (_, run) =>
    millisecondsOf(detect, text + '.'.repeat(run)),
  );
  return Math.min(...times);
}

function measure(detect: Detector): Record<string, string | number | undefined> {
  const rows = Object.entries(SHAPES).map(([shape, textOf]) => {
    const long = bestOfRuns(detect, textOf(LONG));
    const short = bestOfRuns(detect, textOf(SHORT));
    return { shape, long, ratio: long / Math.max(short, MIN_MILLISECONDS) };
  });
  const [steepest] = rows.toSorted((a, b) => b.ratio - a.ratio);
  const [slowest] = rows.toSorted((a, b) => b.long - a.long);
  return {
    'worst ratio': Number(steepest?.ratio.toFixed(1)),
    'its shape': steepest?.shape,
    'slowest (ms)': Number(slowest?.long.toFixed(0)),
    'slowest shape': slowest?.shape,
  };
}

console.table(
  Object.fromEntries(
    Object.entries(DETECTORS)
      .filter(([name]) => name.includes(process.argv[2] ?? ''))
      .map(([name, detect]) => [name, measure(detect)]),
  ),
);
