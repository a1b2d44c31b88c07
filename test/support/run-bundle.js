// Usage: node run-bundle.js BUNDLE [ARGUMENT...]. The first run leaves V8's code for the others.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import process from 'node:process';
import { Script } from 'node:vm';

const [bundle] = process.argv.splice(2, 1);
const cache = `${bundle}.cache`;
const cachedData = existsSync(cache) ? readFileSync(cache) : undefined;
const source = readFileSync(bundle, 'utf8').replace(/^#!.*/, '');
const script = new Script(`(function (require) {${source}\n})`, { filename: bundle, cachedData });
if (!cachedData) process.on('exit', () => writeFileSync(cache, script.createCachedData()));
script.runInThisContext()(createRequire(bundle));
