import { expect, it } from 'vitest';
import { checkAccessible, newPage, see } from '../support/browser.js';
import { Client } from '../support/client.js';
import * as api from '../support/generated/graphql.js';
import { newEmail, PASSWORD } from '../support/members.js';
import { serveProgram } from '../support/program.js';
import { storageSettings } from '../support/server.js';
import { widgetOn } from '../support/webchat-site.js';

const welcomeLinkIn = ({ stdout }) => /\S+\/welcome#token=\S+/.exec(stdout)[0];

async function viewerOf(page, url) {
  await see(page.getByRole('link', { name: 'Chatcenter' }).first()).toBeVisible();
  const token = JSON.parse(await page.evaluate(`localStorage['crivo.token']`));
  return new Client(url, token).get(api.ViewerDocument);
}

it("the first start's link sets up the owner once, and no key takes its place", async () => {
  const { url, output } = await serveProgram(await storageSettings());
  const email = newEmail();
  const page = await newPage();
  await page.goto(welcomeLinkIn(output));

  await page.getByLabel('Seu nome').fill('Gerência');
  await page.getByLabel('E-mail').fill(email);
  await page.getByLabel('Senha', { exact: true }).fill(PASSWORD);
  await checkAccessible(page);
  await page.getByRole('button', { name: 'Criar minha conta' }).click();
  expect((await viewerOf(page, url)).member).toEqual({ email, role: 'OWNER' });

  await page.goto(/^Explorer: (\S+)$/m.exec(output.stdout)[1]);
  await see(page.getByText('crivo_member_').first()).toBeVisible();

  const [, key] = /Admin key.*: (\S+)/.exec(output.stdout);
  for (const link of [welcomeLinkIn(output), `${url}/welcome#token=${key}`]) {
    const later = await newPage();
    await later.goto(link);
    await see(later.getByText('Este link já foi usado ou expirou.')).toBeVisible();
  }
});

it("the demo's links sign the owner in, and open a site whose webchat answers", async () => {
  const { url, output, stop } = await serveProgram({}, 'demo');
  const page = await newPage();
  await page.goto(welcomeLinkIn(output));
  expect((await viewerOf(page, url)).member.role).toBe('OWNER');

  const visitor = widgetOn(await newPage());
  await visitor.page.goto(/^Webchat.*: (\S+)$/m.exec(output.stdout)[1]);
  await visitor.says('Oi');
  await visitor.panel.getByRole('button', { name: 'Prazo de entrega' }).click();
  await see(visitor.messages.last()).toContainText('3 dias úteis');
  await checkAccessible(visitor.page);

  expect(await stop('SIGTERM')).toMatchObject({ exitCode: 0, stderr: '' });
}, 240_000);
