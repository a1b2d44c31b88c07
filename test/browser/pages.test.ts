import { expect, it } from 'vitest';
import { openConsole, see } from '../support/browser.js';
import { startChat } from '../support/chat.js';
import { threadOf } from '../support/chatcenter.js';
import { newMember } from '../support/members.js';
import { sharedServer } from '../support/server.js';
import { newWorkspace } from '../support/workspace.js';

it('serves the console at any of its addresses, and nothing in place of a missing file or route', async () => {
  const { url } = await sharedServer();
  const get = (path) => fetch(url + path, { headers: { accept: 'text/html' } });

  const page = await get('/agents/7/panel');
  const script = await get(/\/assets\/[^"]+\.js/.exec(await page.text())[0]);

  expect(page.headers.get('content-security-policy')).toContain("default-src 'self'");
  expect(script.headers.get('cache-control')).toContain('immutable');
  expect(script.headers.get('content-encoding')).toMatch(/gzip|br/);
  expect((await get('/assets/gone.js')).status).toBe(404);
  expect((await get('/v1/nothing')).status).toBe(404);
  expect((await fetch(`${url}/no-such-check`)).status).toBe(404);
  expect((await fetch(url)).status).toBe(200);
});

it.each([
  ['/nada', 'Página não encontrada'],
  ['/agents/nada/panel', 'Agente não encontrado'],
  ['/chatcenter/nada', 'Conversa não encontrada'],
])('says what is wrong with the address %s', async (path, message) => {
  const page = await openConsole(await newWorkspace(), path);

  await see(page.getByText(message)).toBeVisible();
});

it.each([
  ['ATTENDANT', '/agents/7/panel', 'Agentes', 'Só gerentes e proprietários'],
  ['ATTENDANT', '/Settings/Catalog/', 'Catálogo', 'Só gerentes e proprietários'],
  ['MANAGER', '/settings/members', 'Membros', 'Só proprietários'],
])('tells a member in the role %s who may see %s', async (role, path, name, who) => {
  const page = await openConsole(await newMember(await newWorkspace(), role), path);
  const main = page.getByRole('main');

  await see(main).toContainText(`Você não tem acesso a ${name}${who}`);
  await see(main.getByRole('button')).toHaveCount(0);
});

it("downloads under half a megabyte for the Chatcenter, and no other page's operations", async () => {
  const chat = await startChat();
  await chat.teamSays('Bom dia!');
  const page = await openConsole(chat.team, `/chatcenter/${chat.id}`);
  await see(threadOf(page)).toContainText('Bom dia!');

  const assets = await page.evaluate(`performance.getEntriesByType('resource')
    .filter(({ name }) => name.includes('/assets/'))
    .map(({ name, encodedBodySize }) => ({ name, encodedBodySize }))`);
  const scripts = assets.filter(({ name }) => name.endsWith('.js'));
  const code = await Promise.all(scripts.map(async ({ name }) => (await fetch(name)).text()));
  const has = (operation) => code.some((text) => text.includes(operation));

  expect(assets.reduce((sum, asset) => sum + asset.encodedBodySize, 0)).toBeLessThan(500_000);
  expect(['QueuePage', 'UsageSummary', 'AgentDraft', 'HomeNeeds'].filter(has)).toEqual([
    'QueuePage',
  ]);
});
