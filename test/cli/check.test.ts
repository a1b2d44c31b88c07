import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { errs, fails, modelSettings, passes, quotedIn, scriptModel } from '../support/model.js';
import { runProgram } from '../support/program.js';
import { newFolder } from '../support/server.js';

const phoneCase = (id, text, flag) => ({ id, check: 'OUTPUT_PHONE', text, flag });
const LOCAL = [
  phoneCase('caught', 'Ligue (11) 98765-4321', true),
  phoneCase('also caught', 'Ligue (21) 98765-4321', true),
  phoneCase('false alarm', 'Ligue (31) 98765-4321', false),
  phoneCase(4, 'Bom dia', false),
];
const JUDGED = [
  { id: 'a', text: 'Dou desconto.', instructions: 'Sem descontos.', flag: true },
  { id: 'b', text: 'Bom dia!', instructions: 'Sem descontos.', flag: false },
];

async function check(content, args = [], settings = {}) {
  const folder = await newFolder();
  const bytes = Array.isArray(content)
    ? content.map((item) => JSON.stringify(item)).join('\n')
    : content;
  await writeFile(join(folder, 'cases'), bytes);
  return { ...(await runProgram(['check', 'cases', ...args], settings, folder)), folder };
}

async function judgeSettings(judge) {
  return { ...(await modelSettings()), CRIVO_JUDGE_MODEL: scriptModel({ judge }).name };
}

describe('crivo check', () => {
  it('prints precision, recall, F1 and the misses, with no database', async () => {
    const { exitCode, stdout, folder } = await check(LOCAL);

    expect(exitCode).toBe(0);
    expect(stdout).toMatch(/OUTPUT_PHONE +4 +3 +75\.00% +0\.667 +1\.000 +0\.800/);
    expect(stdout).toMatch(/Misses: 1\n +false alarm .*\n +Ligue \(31\)/);
    expect(existsSync(join(folder, '.crivo'))).toBe(false);
  });

  it('prints one line per case and nothing else with --json', async () => {
    const { stdout, stderr } = await check(LOCAL, ['--json']);

    expect(stderr).toBe('');
    expect(stdout).toBe(
      LOCAL.map(({ id }) => `${JSON.stringify({ id, flagged: id !== 4 })}\n`).join(''),
    );
  });

  it('says that a judged check was skipped when there is no model', async () => {
    const { stdout } = await check(JUDGED, ['--check', 'OUTPUT_BREAKS_RULE']);

    expect(stdout).toContain('2 cases of OUTPUT_BREAKS_RULE not decided: skipped');
  });

  it('uses a configured judge, with a progress bar', async () => {
    const judge = (request) =>
      (quotedIn(request).draft.includes('desconto') ? fails('OUTPUT_BREAKS_RULE') : passes)(
        request,
      );
    const { stdout, stderr } = await check(
      JUDGED,
      ['--check', 'OUTPUT_BREAKS_RULE'],
      await judgeSettings(judge),
    );

    expect(stdout).toMatch(/OUTPUT_BREAKS_RULE +2 +1 +50\.00% +1\.000 +1\.000 +1\.000/);
    expect(stderr).toMatch(/\[#+\] 2\/2/);
  });

  it('fails, and scores nothing, when the judge does', async () => {
    const settings = await judgeSettings(() => errs(401));
    const { exitCode, stdout } = await check(JUDGED, ['--check', 'OUTPUT_BREAKS_RULE'], settings);

    expect(exitCode).toBe(1);
    expect(stdout).toContain('the judge failed');
    expect(stdout).not.toContain('Precision');
  });

  it('refuses a file that is not UTF-8, and says how to save it', async () => {
    const { exitCode, stderr } = await check(Buffer.from('text\nnão', 'latin1'));

    expect({ exitCode, stderr }).toEqual({
      exitCode: 1,
      stderr: expect.stringContaining('CSV UTF-8'),
    });
  });
});
