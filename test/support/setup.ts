import { configureGlobal } from 'fast-check';

// The same cases in every run, so that a failure can be repeated. Set TEST_SEED to try others.
configureGlobal({ seed: Number(process.env.TEST_SEED ?? 20_417) });
