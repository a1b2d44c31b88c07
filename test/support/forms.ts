import { readFile } from 'node:fs/promises';
import { checkAccessible, see } from './browser.js';

/** By its whole label, which a required field follows with an asterisk. */
export function field(scope, label) {
  const labelled = scope.getByLabel(label, { exact: true });
  return labelled
    .or(scope.getByLabel(`${label} *`, { exact: true }))
    .and(scope.locator('input, textarea'));
}

export function press(scope, name) {
  return scope.getByRole('button', { name, exact: true }).click();
}

export async function choose(page, label, option) {
  await field(page, label).click();
  await page.getByRole('option', { name: option, exact: true }).click();
}

export async function pickFromMenu(page, row, item) {
  await press(page, `Ações: ${row}`);
  await page.getByRole('menuitem', { name: item, exact: true }).click();
}

export function upload(page, content) {
  const buffer = Buffer.from(JSON.stringify(content));
  const file = { name: 'arquivo.json', mimeType: 'application/json', buffer };
  return page.locator('input[type=file]').setInputFiles(file);
}

export function rowsOf(scope, name) {
  return scope.getByRole('list', { name, exact: true }).getByRole('listitem');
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
