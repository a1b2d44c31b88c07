/**
 * Measures knowledge search at two sizes, ten times apart: `npx tsx test/bench/knowledge.ts`.
 * It runs embedded, and on PostgreSQL too when TEST_DATABASE_URL is set.
 */
import { randomBytes } from 'node:crypto';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { startApp } from '../../src/app/app.js';
import { readConfig } from '../../src/platform/config.js';
import { askAll, FAQ } from '../knowledge/questions.js';
import { onPostgres, POSTGRES_URL } from '../support/postgres.js';
import { documentWriter, seededRandom } from './generated-documents.js';

const SMALL = Number(process.argv[2] ?? 100);
const ROUNDS = 3;
const MAX_RATIO = 3;

/** Each size has a database of its own, so that the smaller does not pay for the larger. */
async function openLibrary(isEmbedded) {
  const folder = await mkdtemp(join(tmpdir(), 'crivo-bench-'));
  const settings = { PORT: '0', CRIVO_DATA_DIR: folder, CRIVO_LOG_LEVEL: 'error' };
  const name = `crivo_bench_${randomBytes(4).toString('hex')}`;
  if (!isEmbedded) {
    await onPostgres(`create database ${name}`);
    const DATABASE_URL = Object.assign(new URL(POSTGRES_URL), { pathname: name }).href;
    Object.assign(settings, { DATABASE_URL, CRIVO_SECRET_KEY: randomBytes(32).toString('hex') });
  }
  const app = await startApp(readConfig(settings));
  const { credentials, documents, knowledge } = app.services;
  const actor = await credentials.identify(`Bearer ${app.newAdminKey}`);

  return {
    add: (title, text) => documents.import(actor, { title, format: 'MARKDOWN', text }),
    search: async (query) => (await knowledge.tryOut(actor, { query, first: 3 })).passages,
    async close() {
      await app.close();
      await rm(folder, { recursive: true });
      if (!isEmbedded) await onPostgres(`drop database ${name} with (force)`);
    },
  };
}

function toMarkdown(sections) {
  return sections.map(({ heading, text }) => `## ${heading}\n\n${text}`).join('\n\n');
}

async function fill(library, count) {
  const write = documentWriter();
  const sections = [];
  for (let number = 1; number <= count; number += 1) {
    const document = write();
    sections.push(...document);
    await library.add(`Documento ${number}`, toMarkdown(document));
  }
  return sections;
}

/** Six words of a passage, the longest with a letter missing. */
function questionsAbout(sections) {
  const random = seededRandom(2);
  return Array.from({ length: 80 }, () => {
    const { heading, text } = sections[random(sections.length)];
    const words = `${heading} ${text}`.match(/\p{L}+/gu);
    const asked = Array.from({ length: 6 }, () => words[random(words.length)]);
    const [longest, ...others] = asked.sort((a, b) => b.length - a.length);
    return { question: [longest.slice(0, 3) + longest.slice(4), ...others].join(' '), heading };
  });
}

function percentile(times, share) {
  return times.toSorted((a, b) => a - b)[Math.floor(times.length * share)];
}

/** The sizes take turns question by question, so that a busy machine slows both alike. */
async function compare(libraries, questions) {
  const results = libraries.map(() => ({ times: [], found: new Set() }));
  for (let round = 0; round < ROUNDS; round += 1) {
    for (const { question, heading } of questions) {
      for (const [index, library] of libraries.entries()) {
        const start = performance.now();
        const passages = await library.search(question);
        results[index].times.push(performance.now() - start);
        if (passages.some((each) => each.heading === heading)) results[index].found.add(question);
      }
    }
  }
  return results;
}

async function measureLargestImport(library) {
  const write = documentWriter();
  let text = '';
  while (text.length < 980_000) text += `${toMarkdown(write())}\n\n`;
  const pauses = monitorEventLoopDelay();
  pauses.enable();
  const start = performance.now();
  const { document } = await library.add('Manual', text);
  const seconds = ((performance.now() - start) / 1000).toFixed(1);
  const [usual, longest] = [pauses.percentile(99), pauses.max].map((ns) => Math.round(ns / 1e6));
  console.log(
    `  Importing ${text.length} characters (${document.passageCount} passages): ${seconds} s, ` +
      `event loop pauses p99 ${usual} ms, longest ${longest} ms`,
  );
}

async function measureAccuracy(library) {
  await library.add('Perguntas frequentes', FAQ);
  for (const part of ['tuning', 'unseen']) {
    console.log(`  FAQ, ${part}:`, JSON.stringify(await askAll(part, library.search)));
  }
}

async function measureGrowth(small, large) {
  const sections = [await fill(small, SMALL), await fill(large, SMALL * 10)];
  const lines = (await readFile('cases/knowledge/tuning.jsonl', 'utf8')).trim().split('\n');
  const generated = questionsAbout(sections[0]);
  const questions = [...lines.map((line) => JSON.parse(line)), ...generated];

  const results = await compare([small, large], questions);
  for (const [index, { times, found }] of results.entries()) {
    const [p50, p95] = [0.5, 0.95].map((share) => percentile(times, share).toFixed(1));
    console.log(
      `  ${SMALL * 10 ** index} documents, ${sections[index].length} passages: p50 ${p50} ms, ` +
        `p95 ${p95} ms, ${found.size} of ${generated.length} sought passages in the first three`,
    );
  }
  const ratioAt = (share) =>
    percentile(results[1].times, share) / percentile(results[0].times, share);
  console.log(`  Ratio: p50 ${ratioAt(0.5).toFixed(2)}, p95 ${ratioAt(0.95).toFixed(2)}`);
  if (ratioAt(0.5) > MAX_RATIO) process.exitCode = 1;
}

async function withLibrary(isEmbedded, work) {
  const library = await openLibrary(isEmbedded);
  try {
    await work(library);
  } finally {
    await library.close();
  }
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
for (const isEmbedded of POSTGRES_URL ? [false, true] : [true]) {
  console.log(isEmbedded ? 'Embedded' : 'PostgreSQL');
  await withLibrary(isEmbedded, (small) =>
    withLibrary(isEmbedded, (large) => measureGrowth(small, large)),
  );
  await withLibrary(isEmbedded, async (library) => {
    await measureAccuracy(library);
    await measureLargestImport(library);
  });
}
