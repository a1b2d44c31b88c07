import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { newFolder } from './server.js';

/** The built program, which `npm test` rebuilds first. */
const PROGRAM = fileURLToPath(new URL('../../dist/src/cli/main.js', import.meta.url));

/** With only these settings, and away from any `.env`. */
async function launch(args, settings = {}, cwd?, under = []) {
  const options = { env: settings, cwd: cwd ?? (await newFolder()) };
  const [command, ...rest] = [...under, process.execPath, PROGRAM, ...args];
  const child = spawn(command, rest, options);
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) {
    child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
  }
  const ended = once(child, 'close').then(([exitCode]) => ({ exitCode, ...output }));
  const stop = (signal) => {
    child.kill(signal);
    return ended;
  };
  onTestFinished(() => stop('SIGKILL'));
  return { child, output, ended, stop };
}

export async function runProgram(args, settings, cwd?) {
  return (await launch(args, settings, cwd)).ended;
}

export async function serveProgram(settings, ...args) {
  return untilServing(await launch(args.length > 0 ? args : ['serve'], settings));
}

/** `under` is a command that ends by becoming the one which follows it, as `exec` does. */
export async function serveUnder(under, settings) {
  return untilServing(await launch(['serve'], settings, undefined, under));
}

async function untilServing({ child, output, ended, stop }) {
  const url = await new Promise((resolve, reject) => {
    child.stdout.on('data', () => {
      const address = /(?:serving|working, and answers) (\S+)\/(?:graphql|readyz)\n/.exec(
        output.stdout,
      )?.[1];
      if (address) resolve(address);
    });
    ended.then(({ stderr }) => reject(new Error(`The server did not start: ${stderr}`)));
  });
  return { url, child, output, ended, stop };
}
