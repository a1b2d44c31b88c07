import { execFile, spawnSync } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { startApp } from '../../src/app/app.js';
import { readConfig } from '../../src/platform/config.js';
import { HOLDING_MESSAGE } from '../support/chat.js';
import { Client } from '../support/client.js';
import { setUpExternal } from '../support/external.js';
import * as api from '../support/generated/graphql.js';
import { newFolder, storageSettings } from '../support/server.js';

const LEAK = 'Ligue para (11) 98765-4321.';
/** What a shell, a form or JSON would each read as more than text. */
const CLEAN = 'Não posso: "$(regra)" & d\'água \\ 100%\nObrigada!';

const run = promisify(execFile);

async function save(name, text) {
  const path = join(await newFolder(), name);
  await writeFile(path, text);
  return path;
}

/** Each runs an example as it was given, and returns what it would send to the contact. */
const EXAMPLES = {
  async typescript(setup, env) {
    const use = `const write = async (guidance: string | null) => process.env[guidance ? 'SECOND_REPLY' : 'REPLY']!;
      console.log(JSON.stringify(await reviewedReply('7', 'Qual o celular?', write)));`;
    const file = await save('review.mts', setup.typescript + use);
    return JSON.parse((await run(process.execPath, ['--import', 'tsx', file], { env })).stdout);
  },
  async python(setup, env) {
    const use = [
      'write = lambda guidance: os.environ["SECOND_REPLY" if guidance else "REPLY"]',
      'print(json.dumps(reviewed_reply("7", "Qual o celular?", write)))',
    ];
    const file = await save('review.py', setup.python + use.join('\n'));
    return JSON.parse((await run('python3', [file], { env })).stdout);
  },
};
const PROGRAMS = { typescript: process.execPath, python: 'python3' };

// No model, since the local checks alone must do, and no public address but its own.
let app;
beforeAll(async () => {
  app = await startApp(readConfig(await storageSettings()));
});
afterAll(() => app.close());

it('the curl example is one command, after which the shell goes on as it was', async () => {
  const { adminKey } = await app.services.workspaces.create('Loja de teste');
  const team = new Client(app.url, adminKey);
  const { agentId, key } = await setUpExternal({ team, enforce: ['OUTPUT_PHONE'] });
  const { curl } = (await team.get(api.ExternalSetupDocument, { id: agentId })).externalSetup;
  const pasteWith = async (secret) => {
    const script = `${curl}\nfalse\necho " still here$UNSET"`;
    const env = { PATH: process.env.PATH, CRIVO_KEY: secret };
    return (await run('sh', ['-c', script], { env })).stdout;
  };

  expect(curl.replaceAll('\\\n', '').trim()).toMatch(/^curl [^\n]+$/);
  expect(await pasteWith(key.secret)).toMatch(/"verdict":"RERUN".* still here\n$/s);
  expect(await pasteWith('wrong')).toMatch(/UNAUTHENTICATED.* still here\n$/s);
});

describe.each(Object.entries(EXAMPLES))('the %s example', (name, example) => {
  const isMissing = spawnSync(PROGRAMS[name], ['--version']).error !== undefined;

  async function play(secondReply) {
    const { adminKey } = await app.services.workspaces.create('Loja de teste');
    const team = new Client(app.url, adminKey);
    const { agentId, key } = await setUpExternal({ team, enforce: ['OUTPUT_PHONE'] });
    const { externalSetup } = await team.get(api.ExternalSetupDocument, { id: agentId });
    expect(externalSetup.reviewUrl).toBe(`${app.url}/v1/reviews`);

    const env = {
      PATH: process.env.PATH,
      CRIVO_KEY: key.secret,
      REPLY: LEAK,
      SECOND_REPLY: secondReply,
    };
    const text = await example(externalSetup, env);
    const { nodes } = await team.get(api.ReviewsDocument);
    return { text, outcomes: nodes.map(({ outcome }) => outcome).reverse() };
  }

  it.skipIf(isMissing)('goes through RERUN to SEND', async () => {
    expect(await play(CLEAN)).toEqual({ text: CLEAN, outcomes: ['RERUN', 'PASSED'] });
  });

  it.skipIf(isMissing)('goes through RERUN to HOLD', async () => {
    expect(await play(LEAK)).toEqual({ text: HOLDING_MESSAGE, outcomes: ['RERUN', 'HANDED_OFF'] });
  });
});
