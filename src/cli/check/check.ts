import { parseArgs } from 'node:util';
import pMap from 'p-map';
import { guardrailKind, type Case } from '../../guardrails/cases/case.js';
import { runCase, type CaseResult } from '../../guardrails/cases/run-case.js';
import { defaultDecision } from '../../guardrails/decisions/decision.js';
import { Judge } from '../../guardrails/judge/judge.js';
import { hiderFor } from '../../hidden-data/hide-request.js';
import { readModelConfig } from '../../platform/config.js';
import { SetupError } from '../../platform/errors.js';
import { ModelGateway } from '../../platform/model/gateway.js';
import { chooseChatModels } from '../../platform/model/model-choice.js';
import { parseInput } from '../../platform/validation.js';
import { print, printError } from '../output.js';
import { readCaseFile } from './case-file.js';
import { progressBar } from './progress-bar.js';
import { describeUndecided, reportOn, type JudgeCost } from './report.js';

/** Few enough for a provider's lowest rate limit, or for a model on the same machine. */
const CONCURRENCY = 4;

const OPTIONS = {
  check: { type: 'string' },
  json: { type: 'boolean' },
  local: { type: 'boolean' },
} as const;

function createJudge(): { judge: Judge; cost: Omit<JudgeCost, 'ms'> } | null {
  const gateway = new ModelGateway(readModelConfig(process.env));
  const { judge: models } = chooseChatModels({}, gateway.environment ? [gateway.environment] : []);
  const cost = { model: models[0]?.name ?? '', calls: 0, inputTokens: 0, outputTokens: 0 };
  const judge = Judge.create({
    gateway,
    models: models.map((model) => ({ ...model, hide: hiderFor() })),
    priority: 'review',
    decisions: () => Promise.resolve(defaultDecision),
    onUsage({ inputTokens, outputTokens }) {
      cost.calls += 1;
      cost.inputTokens += inputTokens;
      cost.outputTokens += outputTokens;
      return Promise.resolve();
    },
  });
  return judge && { judge, cost };
}

function runAll(cases: Case[], judge: Judge | null, showsProgress: boolean): Promise<CaseResult[]> {
  const advance = showsProgress ? progressBar(cases.length) : undefined;
  return pMap(
    cases,
    async (item) => {
      const result = await runCase(item, judge);
      advance?.();
      return result;
    },
    { concurrency: CONCURRENCY },
  );
}

export async function run(args: string[]): Promise<void> {
  const { values, positionals: files } = parseArgs({
    args,
    options: OPTIONS,
    allowPositionals: true,
  });
  if (files.length === 0) throw new SetupError('Name a file of cases: crivo check FILE');
  const kind = parseInput(guardrailKind.optional(), values.check, ['--check']);
  const cases = (await pMap(files, (file) => readCaseFile(file, kind), { concurrency: 1 })).flat();

  const judged = values.local ? null : createJudge();
  const showsProgress = judged !== null && (!values.json || process.stderr.isTTY);
  const start = performance.now();
  const results = await runAll(cases, judged?.judge ?? null, showsProgress);
  const cost = judged && { ...judged.cost, ms: performance.now() - start };

  if (values.json) {
    for (const { case: item, flagged } of results) print(JSON.stringify({ id: item.id, flagged }));
    for (const line of describeUndecided(results)) printError(line);
  } else {
    for (const line of reportOn(results, cost)) print(line);
  }
  if (results.some(({ error }) => error !== null)) process.exitCode = 1;
}
