import { parseArgs } from 'node:util';
import { modelsOf, runCheck } from '../doctor/doctor.js';
import type { ModelCheck } from '../doctor/model-check.js';
import { readModelConfig } from '../platform/config.js';
import { SetupError } from '../platform/errors.js';
import { ModelGateway } from '../platform/model/gateway.js';
import { print, printable } from './output.js';

/** The fallback is left out, since only an agent has one. */
const LINES: [ModelCheck, string][] = [
  ['REPLY', 'A reply'],
  ['TRIGGER_CALL', 'A trigger call and its result'],
  ['VERDICT_FAILS', 'A verdict that must fail'],
  ['VERDICT_PASSES', 'A verdict that must pass'],
  ['LONG_PROMPT', 'A long prompt'],
  ['TRANSCRIPTION', 'A transcription'],
  ['EMBEDDING', 'An embedding'],
];
const INDENT = ' '.repeat(9);

export async function run(args: string[]): Promise<void> {
  parseArgs({ args, options: {} });
  const gateway = new ModelGateway(readModelConfig(process.env));
  if (!gateway.environment) {
    throw new SetupError(
      'Set OPENAI_API_KEY or OPENAI_BASE_URL. To test a workspace\'s own provider, use "Testar modelo" in the console.',
    );
  }

  const models = modelsOf(gateway.environment);
  for (const [check, label] of LINES) {
    const { status, model, milliseconds, detail, advice } = await runCheck(check, gateway, models);
    const call = model === null ? '' : ` (${model}, ${(milliseconds / 1000).toFixed(1)} s)`;
    print(`${status.padEnd(INDENT.length)}${label}${call}`);
    print(INDENT + printable(detail));
    if (advice !== null) print(`${INDENT}→ ${advice}`);
    if (status === 'FAILED') process.exitCode = 1;
  }
}
