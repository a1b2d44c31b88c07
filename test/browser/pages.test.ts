import { expect, it } from 'vitest';
import { openConsole, see } from '../support/browser.js';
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
