import { readFile } from 'node:fs/promises';
import { checkAccessible, see } from './browser.js';

export function press(scope, name) {
  return scope.getByRole('button', { name, exact: true }).click();
}

export function rowsOf(scope, name) {
  return scope.getByRole('list', { name, exact: true }).getByRole('listitem');
}

/** Picks an item from the menu of the row with this title. */
export async function pickAction(page, title, item) {
  await press(page, `Ações: ${title}`);
  await page.getByRole('menuitem', { name: item, exact: true }).click();
}

/** Presses the dialog's button, and waits for the dialog to close. */
export async function submitDialog(page, name) {
  await press(page.getByRole('dialog'), name);
  await see(page.getByRole('dialog')).toHaveCount(0);
}

export function chooseFile(page, name, content) {
  const file = { name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) };
  return page.getByRole('dialog').locator('input[type=file]').setInputFiles(file);
}

/** The text of the file that `act` makes the browser save. */
export async function downloadOf(page, act) {
  const [download] = await Promise.all([page.waitForEvent('download'), act()]);
  return readFile(await download.path(), 'utf8');
}

/** What a dialog shows once, after which it is closed. */
export async function takeSecret(page, label) {
  const secret = await page.getByRole('textbox', { name: label, exact: true }).inputValue();
  await checkAccessible(page);
  await submitDialog(page, 'Entendi');
  return secret;
}
