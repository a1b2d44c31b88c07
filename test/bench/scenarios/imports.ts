/**
 * How long another request waits during an import, and the memory that it takes. The
 * server is the built one, on the embedded database. Memory is read from /proc, so this needs Linux.
 */
import { readFileSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { inflatingPdf } from '../../knowledge/pdfs.js';
import { ADMIN_KEY, startNode } from '../../support/rig/node.js';
import { MAX_WAIT_MS } from '../report.js';

const MB = 1024 * 1024;
const HEADER = 'código;nome;preço;descrição\n';

const sheetOf = (price, describe) =>
  HEADER +
  Array.from(
    { length: 20_000 },
    (_, row) => `C${row};Produto ${row};${price};${describe(row)}`,
  ).join('\n');
const manyWords = (row) =>
  Array.from({ length: 130 }, (_, word) => ((row * 131 + word * 7919) % 46_656).toString(36)).join(
    ' ',
  );
const products = (csv) => ({
  query: 'mutation($csv: String!) { result: productsImport(csv: $csv) { userErrors { message } } }',
  variables: { csv },
});
const document = (format, content) => ({
  query: `mutation($input: DocumentImportInput!) {
    result: documentImport(input: $input) { userErrors { message } } }`,
  variables: { input: { title: 'Tabela', format, ...content } },
});

const IMPORTS = {
  nothing: () => null,
  '20,000 new products': () => products(sheetOf('9,90', () => 'Caneca de louça, 300 ml')),
  '20,000 changed products': () => products(sheetOf('8,90', () => 'Caneca de louça, 300 ml')),
  '20,000 long descriptions': () => products(sheetOf('7,90', manyWords)),
  'a line of separators': () => products(HEADER + ';'.repeat(15 * MB)),
  'rows of separators': () => products(HEADER + `${';'.repeat(90_000)}\n`.repeat(170)),
  'a header of separators': () => products(`${'a,;|\t'.repeat(100_000)}\n`.repeat(30)),
  'a line of quotes': () => products(HEADER + '"'.repeat(9 * MB)),
  'rows of quotes': () => products(HEADER + `${'"a"b;'.repeat(15_000)}\n`.repeat(150)),
  'too many empty lines': () => products(HEADER + '\n'.repeat(9 * MB)),
  'short empty rows': () => products(HEADER + ';\n'.repeat(199_000)),
  'cells of accents': () =>
    products(HEADER + `1;a${'\u0301\u0316'.repeat(20_000)};1\n`.repeat(150)),
  'a Markdown table': () => document('MARKDOWN', { text: `${'|'.repeat(999)}\n`.repeat(9_000) }),
  'a short Markdown table': () => document('MARKDOWN', { text: '|a|\n'.repeat(4_000) }),
  'an HTML table': () => document('HTML', { text: `<table><tr>${'<td>'.repeat(2 * MB)}` }),
  'base64 with line breaks': () => document('TEXT', { base64: 'QUFB\n'.repeat(3 * MB) }),
  'a PDF that inflates': async () =>
    document('PDF', { base64: Buffer.from(await inflatingPdf(1_500)).toString('base64') }),
};

async function post(url, body) {
  const headers = { 'content-type': 'application/json', authorization: `Bearer ${ADMIN_KEY}` };
  return (await fetch(`${url}/graphql`, { method: 'POST', headers, body })).json();
}

function megabytes(pid, field) {
  try {
    const status = readFileSync(`/proc/${pid}/status`, 'utf8');
    return Math.round(Number(new RegExp(`${field}:\\s*(\\d+)`).exec(status)?.[1] ?? 0) / 1024);
  } catch {
    return 0;
  }
}

const readersOf = (pid) =>
  readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').match(/\d+/g) ?? [];
/** On a busy machine, this says more than the clock: how long the server's main thread has run. */
const threadMs = (pid) => parseInt(readFileSync(`/proc/${pid}/schedstat`, 'utf8')) / 1e6;
const PROBE = '{ agents(first: 1) { nodes { id } } }';

async function measure({ url, api, child: { pid } }, report, name, request) {
  const body = Buffer.from(JSON.stringify(request));
  // Resets the peak.
  writeFileSync(`/proc/${pid}/clear_refs`, '5');
  const before = megabytes(pid, 'VmRSS');
  let [longest, busiest, reader, answer] = [0, 0, 0, undefined];
  const watching = setInterval(() => {
    reader = Math.max(reader, ...readersOf(pid).map((child) => megabytes(child, 'VmHWM')));
  }, 2);
  const startedAt = performance.now();
  void (request ? post(url, body) : sleep(5_000, {})).then((result) => (answer = result));
  while (!answer) {
    const [askedAt, hadRun] = [performance.now(), threadMs(pid)];
    await api.get(PROBE);
    longest = Math.max(longest, performance.now() - askedAt);
    busiest = Math.max(busiest, threadMs(pid) - hadRun);
    await sleep(10);
  }
  clearInterval(watching);

  const said = (answer.errors ?? answer.data?.result.userErrors)?.[0]?.message ?? 'ok';
  const seconds = ((performance.now() - startedAt) / 1000).toFixed(1);
  const memory = `server +${megabytes(pid, 'VmHWM') - before} MB, reader ${reader} MB`;
  report.figure(name, longest, request ? MAX_WAIT_MS : undefined, ' ms');
  report.note(`  ${seconds} s, ${Math.round(busiest)} ms of CPU, ${memory}. ${said.slice(0, 70)}`);
}

export async function run({ report }) {
  report.section("Another request's longest wait during an import");
  const node = await startNode({}, { program: process.env.BENCH_PROGRAM });
  for (let count = 0; count < 50; count++) await node.api.get(PROBE);
  for (const [name, make] of Object.entries(IMPORTS))
    await measure(node, report, name, await make());
  await node.stop();
}
