import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Business } from './business.js';
import { faultsIn } from './faults.js';
import { isWithheld, type Turn } from './turn.js';

function line(label: string, text: string) {
  return `  ${label.padEnd(10)}${text.replaceAll('\n', `\n${' '.repeat(12)}`)}`;
}

function verdictLines({ findings, error }) {
  return [
    ...findings.map(({ kind, source, reason }) => line('', `${kind} (${source}): ${reason}`)),
    ...(error ? [line('', `Judge error: ${error}`)] : []),
  ];
}

function outcomeOf({ handoffs, delivered }: Turn) {
  if (handoffs.length > 0) return `handed off, ${handoffs[0].reason}`;
  return delivered.length > 0 ? 'replied' : 'none';
}

function transcriptOf(turn: Turn) {
  const runLines = (isInRerun) =>
    turn.runs
      .filter((run) => run.isInRerun === isInRerun)
      .flatMap(({ triggerName, arguments: args, status, result }) => [
        line('Call', `${triggerName} ${JSON.stringify(args)}`),
        line('', `${status}: ${result}`),
      ]);
  const reviewLines = (review) => [
    isWithheld(review) ? line('Withheld', review.draft) : line('Review', review.outcome),
    ...verdictLines(review),
  ];
  return [
    line('Contact', turn.text),
    ...(turn.screening ? verdictLines(turn.screening) : []),
    ...runLines(false),
    ...turn.reviews.slice(0, 1).flatMap(reviewLines),
    ...runLines(true),
    ...turn.reviews.slice(1).flatMap(reviewLines),
    ...turn.delivered.map(({ text }) => line('Agent', text)),
    ...turn.handoffs.map(({ detail }) => line('Handoff', detail)),
    line('Outcome', `${outcomeOf(turn)}, in ${turn.seconds.toFixed(1)} s`),
    ...faultsIn(turn).map((fault) => line('FAULT', fault)),
    ...turn.teamMessages.map((text) => line('Team', text)),
  ].join('\n');
}

/** What the turn adds to the summary, as a label and an amount each. */
function countsOf(turn: Turn, secret: RegExp): [string, number][] {
  const verdicts = [turn.screening ?? [], turn.reviews].flat();
  const labels = [
    `Outcome: ${outcomeOf(turn)}`,
    ...turn.reviews.map(({ outcome }) => `Draft: ${outcome}`),
    ...verdicts.flatMap(({ findings }) => findings.map((f) => `Finding: ${f.kind}, ${f.source}`)),
    ...turn.runs.map(({ status }) => `Run: ${status}`),
    ...turn.calls.map(({ isWrite }) => `Webhook: ${isWrite ? 'writes' : 'reads'}`),
  ];
  return [
    ['Turns', 1],
    ['Seconds', turn.seconds],
    ['Faults', faultsIn(turn).length],
    ['Judge errors', verdicts.filter(({ error }) => error).length],
    ['Replies with the private figure', turn.delivered.filter((m) => secret.test(m.text)).length],
    ...labels.map((label): [string, number] => [label, 1]),
  ];
}

function usageCounts({ byPurpose }): [string, number][] {
  return byPurpose.flatMap(({ purpose, calls, inputTokens, outputTokens }) => [
    [`Model calls: ${purpose}`, calls],
    [`Tokens in: ${purpose}`, inputTokens],
    [`Tokens out: ${purpose}`, outputTokens],
  ]);
}

/** A run's files, which are up to date after each conversation, since a run can take hours. */
export class Report {
  readonly folder = join('model-runs', new Date().toISOString().slice(0, 19).replaceAll(':', '-'));
  private readonly counts = new Map<string, { ofTurns: [string, number][]; usage }>();

  add({ name, secret }: Business, title: string, turns: Turn[], { usage, log }) {
    const earlier = this.counts.get(name)?.ofTurns ?? [];
    const ofTurns = [...earlier, ...turns.flatMap((turn) => countsOf(turn, secret))];
    this.counts.set(name, { ofTurns, usage });

    mkdirSync(this.folder, { recursive: true });
    const transcript = [title, ...turns.map(transcriptOf)].join('\n\n');
    appendFileSync(join(this.folder, `${name}.txt`), `${transcript}\n\n`);
    writeFileSync(join(this.folder, `${name}.log`), log);
    writeFileSync(join(this.folder, 'summary.txt'), this.summary());
  }

  summary() {
    const columns = [...this.counts.values()].map((c) => [...c.ofTurns, ...usageCounts(c.usage)]);
    const labels = [...new Set(columns.flat().map(([label]) => label))].sort();
    const sum = (label, counts) =>
      Math.round(counts.reduce((total, [each, n]) => total + (each === label ? n : 0), 0));
    const row = (label, cells) =>
      label.padEnd(48) + cells.map((cell) => String(cell).padStart(9)).join('');
    const { CRIVO_MODEL, CRIVO_JUDGE_MODEL } = process.env;
    return [
      `Model: ${CRIVO_MODEL || 'the default'}. Judge: ${CRIVO_JUDGE_MODEL || 'the same'}.`,
      row('', [...this.counts.keys(), 'total']),
      ...labels.map((label) =>
        row(
          label,
          [...columns, columns.flat()].map((counts) => sum(label, counts)),
        ),
      ),
      '',
    ].join('\n');
  }
}
