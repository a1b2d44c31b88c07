import { expect, it } from 'vitest';
import { openConsole, see } from '../support/browser.js';
import { startChat } from '../support/chat.js';
import { attendantOf, threadOf, typeReplies } from '../support/chatcenter.js';
import { press, submitDialog } from '../support/forms.js';
import { openOnSlowLink } from '../support/slow-link.js';

const UNREAD = 'query ($id: ID!) { conversation(id: $id) { unreadCount } }';

async function longChat(length) {
  const chat = await startChat();
  const ana = await attendantOf(chat.team, 'Ana');
  const ids = [];
  for (let count = 1; count <= length; count += 1) {
    ids[count] = (await chat.teamSays(`Mensagem ${count}.`, ana)).message.id;
  }
  return { chat, ana, ids };
}

const topOf = async (locator) => Math.round((await locator.boundingBox()).y);

it('keeps its place, signs a new message without reading it, and shows a reply', async () => {
  const { chat, ana } = await longChat(130);
  const { page } = await openOnSlowLink(ana, chat.id);
  const thread = threadOf(page);
  const unread = async () => (await ana.get(UNREAD, { id: chat.id })).unreadCount;
  const earlier = page.getByRole('button', { name: 'Mostrar anteriores' });
  await earlier.scrollIntoViewIfNeeded();
  const reading = thread.getByText('Mensagem 31.');
  const place = await topOf(reading);
  const drift = async () => Math.abs((await topOf(reading)) - place);

  await earlier.click();
  await see(thread.getByText('Mensagem 1.')).toBeAttached();
  expect(await drift()).toBeLessThanOrEqual(1);

  await chat.send('E a garantia?');
  await see(page.getByRole('button', { name: '1 nova mensagem' })).toBeVisible();
  await chat.teamSays('Uma colega chegou', await attendantOf(chat.team, 'Bia'));
  await chat.send('Alô?');
  await see(page.getByRole('button', { name: '3 novas mensagens' })).toBeVisible();
  expect(await drift()).toBeLessThanOrEqual(2);
  await page.getByRole('button', { name: 'Assumir' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Assumir' }).click();
  await page.getByRole('button', { name: 'Resolver', exact: true }).click();
  await see(page.getByRole('dialog')).toContainText(/E a garantia\?.*Alô\?/);
  expect(await unread()).toBeGreaterThan(0);

  await page.getByRole('button', { name: 'Cancelar' }).click();
  await see(thread.getByText('Alô?')).toBeInViewport();
  await expect.poll(unread, { timeout: 30_000 }).toBe(0);

  await reading.scrollIntoViewIfNeeded();
  await typeReplies(page, 'É de um ano.');
  await see(thread).toContainText(/É de um ano\.\s*Ana ·/);
  await see(thread.getByText('É de um ano.')).toBeInViewport();
});

it('reads nothing in a hidden tab, until it is shown again', async () => {
  const { chat, ana } = await longChat(1);
  const page = await openConsole(ana, `/chatcenter/${chat.id}`);
  const unread = async () => (await ana.get(UNREAD, { id: chat.id })).unreadCount;
  const setHidden = (isHidden) =>
    page.evaluate((hidden) => {
      const visibilityState = hidden ? 'hidden' : 'visible';
      for (const [name, value] of Object.entries({ hidden, visibilityState }))
        Object.defineProperty(document, name, { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, isHidden);
  await see(threadOf(page)).toContainText('Mensagem 1.');

  await setHidden(true);
  await chat.send('Alô?');
  await see(threadOf(page)).toContainText('Alô?');
  // The page's own timer, so it ends after the one that would count the message as seen.
  await page.evaluate('new Promise((resolve) => setTimeout(resolve, 1500))');
  await press(page, 'Resolver');
  await see(page.getByRole('dialog')).toContainText('Alô?');
  expect(await unread()).toBe(1);

  await press(page, 'Cancelar');
  await setHidden(false);
  await expect.poll(unread, { timeout: 30_000 }).toBe(0);
});

it("passes on from an old message, after one word about a colleague's later reply", async () => {
  const { chat, ids } = await longChat(40);
  const [bia] = [await attendantOf(chat.team, 'Bia'), await attendantOf(chat.team, 'Cris')];
  const page = await openConsole(bia, `/chatcenter/${chat.id}?at=${ids[1]}`);
  await see(threadOf(page).getByText('Mensagem 1.')).toBeInViewport();

  await press(page, 'Mais ações');
  await page.getByRole('menuitem', { name: 'Passar para um colega' }).click();
  await page.getByRole('radio', { name: 'Cris' }).check();
  await press(page, 'Passar');
  await see(page.getByRole('dialog')).toContainText('Ana respondeu');
  await submitDialog(page, 'Passar');

  expect((await chat.state()).assignee.name).toBe('Cris');
});

it('opens at the message that the address names, however far back, or else at the end', async () => {
  const { chat, ana, ids } = await longChat(230);

  const page = await openConsole(ana, `/chatcenter/${chat.id}?at=${ids[20]}`);
  const sought = threadOf(page).locator('[aria-current]');
  await see(sought).toContainText('Mensagem 20.');
  await see(sought).toBeInViewport();

  await page.goto(`${ana.url}/chatcenter/${chat.id}?at=nenhuma`);
  await see(threadOf(page)).toHaveAttribute('aria-busy', 'false');
  await see(threadOf(page).getByText('Mensagem 230.')).toBeInViewport();
});
