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
  await page.getByRole('menuitem', { name: item }).click();
}

export function upload(page, content) {
  const buffer = Buffer.from(JSON.stringify(content));
  const file = { name: 'arquivo.json', mimeType: 'application/json', buffer };
  return page.locator('input[type=file]').setInputFiles(file);
}
