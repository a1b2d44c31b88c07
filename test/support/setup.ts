import { configureGlobal } from 'fast-check';
import { beforeAll } from 'vitest';
import { preparations } from './cache.js';

// The same cases in every run, so that a failure can be repeated. Set TEST_SEED to try others.
configureGlobal({ seed: Number(process.env.TEST_SEED ?? 20_417) });

beforeAll(async () => void (await Promise.all(preparations.map((prepare) => prepare()))), 600_000);
