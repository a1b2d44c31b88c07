import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';

/** An import or a re-export of one of our files, of types too, as Prettier lays it out. */
const IMPORT = /^(?:import|export) (?:[^;']+ from )?'(\.[^']+)\.js';/gm;

/** Each module, named without its extension, and those that it imports. */
function importsIn(folder) {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.tsx?$/.test(file) && !file.includes('generated'))
    .map((file) => join(folder, file));
  const importedBy = (file) =>
    [...readFileSync(file, 'utf8').matchAll(IMPORT)].map(([, path]) => join(dirname(file), path));
  return new Map(files.map((file) => [file.replace(/\.tsx?$/, ''), importedBy(file)]));
}

function circlesIn(imports) {
  const circles = [];
  const seen = new Set();
  function visit(module, path) {
    if (path.includes(module)) circles.push([...path.slice(path.indexOf(module)), module]);
    if (seen.has(module)) return;
    seen.add(module);
    for (const imported of imports.get(module) ?? []) visit(imported, [...path, module]);
  }
  for (const module of imports.keys()) visit(module, []);
  return circles;
}

it('has no circle of imports between files', () => {
  expect(circlesIn(importsIn('src'))).toEqual([]);
});

it('would name a circle, were there one', () => {
  const imports = importsIn('src');
  const [ids, errors] = ['ids', 'errors'].map((name) => join('src', 'platform', name));
  imports.get(errors).push(ids);

  expect(circlesIn(imports)).toEqual([expect.arrayContaining([ids, errors])]);
});
