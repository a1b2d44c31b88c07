import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { openStorage } from '../../src/app/storage.js';
import { checkOf } from '../../src/guardrails/checks/checks.js';
import { readConfig } from '../../src/platform/config.js';
import { describeError } from '../../src/platform/monitoring/log-errors.js';
import { startChat } from '../support/chat.js';
import { Client } from '../support/client.js';
import { newMember, PASSWORD } from '../support/members.js';
import { calls, errs, says } from '../support/model.js';
import { ADMIN_KEY, nodeSettings, serveNode } from '../support/monitoring.js';
import { serveUnpacked } from '../support/program.js';
import { newFolder } from '../support/server.js';
import { startService, webhook } from '../support/service.js';
import { cloudDialect } from '../support/whatsapp/cloud/index.js';
import { CUSTOMER, startNumber } from '../support/whatsapp/number.js';

const NAME = 'Zuleica Marcada';
const CPF = '529.982.247-25';
const TOKEN = 'token-marcado';
// The second line passes for a stack frame, as when someone pastes an error into a chat.
const WORDS = `Sou ${NAME}, CPF ${CPF}.\n    at ${NAME} (/home/zuleica/site.js:1:1)\n`;

/** Makes PostgreSQL refuse some writes, in errors that quote the row. */
async function plantFaults(settings) {
  const storage = await openStorage(readConfig(settings));
  await storage.db.query(`
    create sequence refusals;
    create function refuse() returns trigger language plpgsql as $$ begin
      if new.text like 'Recusada%' or nextval('refusals') = 1 then
        raise exception 'refused: %', new.text;
      end if;
      return new;
    end $$;
    create trigger at_once before insert on message
      for each row when (new.text like 'Recusada já%') execute function refuse();
    create constraint trigger at_commit after insert on message initially deferred
      for each row when (new.text ~ '^(Recusada no fim|Uma vez)') execute function refuse()`);
  await storage.close();
}

it('logs good and failing turns by id, with no secret and nothing of a contact', async () => {
  const settings = await nodeSettings({
    CRIVO_LOG_LEVEL: 'debug',
    CRIVO_SECRET_KEY: 'a-marked-secret-key-of-32-characters',
  });
  await plantFaults(settings);
  // The log keeps an error's words by the file that threw it, so the files must be the real ones.
  const node = await serveNode(settings, 'all', serveUnpacked);
  const { team } = node;
  const quoting = `Key ${settings.OPENAI_API_KEY} cannot answer: ${WORDS}`;

  const service = await startService({ status: 500, body: quoting });
  const lookup = { method: 'GET', url: `${service.url}/?token=${TOKEN}` };
  const good = await startChat({
    team,
    conversation: { contact: { name: NAME, phone: `+${CUSTOMER.phone}` } },
    log: ['OUTPUT_OFF_GOAL'],
    triggers: [webhook('consultar', lookup)],
    model: [calls('consultar'), says(WORDS)],
    judge: () => errs(400, { message: quoting }),
  });
  await good.contactSays(WORDS);
  const refused = await startChat({
    team,
    model: [errs(401, { message: quoting, param: quoting })],
  });
  await refused.contactSays(WORDS);
  const broken = await startChat({ team, model: () => says(`Uma vez: ${WORDS}`) });
  await broken.contactSays(WORDS);
  for (const text of [`Recusada já: ${WORDS}`, `Recusada no fim: ${WORDS}`]) {
    await expect(good.send(text)).rejects.toThrow();
  }

  const number = await startNumber(cloudDialect, { team, model: [says(WORDS)] });
  number.fake.outage = { status: 400, body: { error: { code: 100, message: quoting } } };
  await number.contactWrites(WORDS, { name: NAME });
  await expect.poll(() => number.deliveries()).toEqual(['FAILED']);
  await number.post({ object: WORDS, entry: [WORDS] });
  await number.fake.post(number.payloadOf(WORDS), 'forgedCall');
  await team.post(`{"query": ${WORDS}`);
  await new Client(node.url, TOKEN).send('{ workspace { name } }');
  const member = await newMember(team, 'OWNER', { name: NAME });
  const { stdout, stderr } = await node.stop('SIGTERM');

  const secrets = [
    ...[ADMIN_KEY, TOKEN, PASSWORD, settings.OPENAI_API_KEY, settings.CRIVO_SECRET_KEY],
    ...[good.contact.secret, member.secret, number.fake.webhook.secret],
    ...Object.values(cloudDialect.credentials),
  ];
  for (const marked of [...secrets, 'Zuleica', 'zuleica', CPF, CUSTOMER.phone, member.email]) {
    expect(stdout + stderr).not.toContain(marked);
  }

  expect(node.logLines('A request failed')).toMatchObject([
    { err: { code: 'P0001' } },
    { err: { code: 'P0001' } },
  ]);
  expect(node.logLines('A webhook held an unknown payload')).toHaveLength(1);
  const linesOf = (chat) => {
    const lines = node.logLines().filter(({ conversationId }) => conversationId === chat.id);
    const [{ turnId, workspaceId }] = lines;
    expect([turnId, workspaceId]).toEqual([expect.any(String), expect.any(String)]);
    for (const line of lines) expect(line).toMatchObject({ turnId, workspaceId });
    return lines;
  };
  expect(linesOf(good)).toMatchObject([{ level: 30, msg: 'A turn ended', outcome: 'REPLIED' }]);
  expect(linesOf(refused)).toMatchObject([
    { msg: 'The model gave no reply', kind: 'bad_key' },
    { msg: 'A turn ended', outcome: 'HANDED_OFF', reason: 'MODEL_ERROR' },
  ]);
  expect(linesOf(broken)).toMatchObject([
    { msg: 'A turn broke off, and will be resumed', err: { code: 'P0001' } },
    { msg: 'A turn ended', outcome: 'REPLIED', claims: 2 },
  ]);
});

it("logs a library's printed error and a crash as JSON, without what they quote", async () => {
  // Stands for a fault that no request is known to cause.
  const fault = `process.on('SIGUSR2', () => {
    console.error('Failed:', new URL('?token=${TOKEN}', 'http://localhost'));
    Promise.resolve().then(() => JSON.parse('${NAME}'));
  })`;
  const file = join(await newFolder(), 'fault.cjs');
  await writeFile(file, fault);
  const node = await serveNode(await nodeSettings({ NODE_OPTIONS: `--require "${file}"` }));

  const { exitCode, stderr } = await node.stop('SIGUSR2');

  expect(exitCode).toBe(1);
  expect(stderr).not.toMatch(/Zuleica|marcado/);
  expect(node.logLines()).toMatchObject([
    { msg: 'A library reported a problem' },
    { msg: 'Crivo crashed', err: { type: 'SyntaxError' } },
  ]);
});

it('keeps the words of an error only where they are known to be fixed', async () => {
  const thrownBy = (work) => Promise.resolve().then(work).catch(describeError);

  expect(await thrownBy(() => checkOf('NONE'))).toMatchObject({
    message: 'No check is listed for NONE.',
  });
  expect(describeError(new Error(`select '${NAME}' - Connection terminated`))).toMatchObject({
    message: 'Connection terminated',
  });
  const others = [
    await thrownBy(() => new URL(`${NAME}?token=${TOKEN}`)),
    await thrownBy(() => BigInt(NAME)),
    describeError(new Error(WORDS)),
    describeError(WORDS),
  ];
  expect(JSON.stringify(others)).not.toMatch(/Zuleica|marcado/);
});
