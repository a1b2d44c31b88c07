/** Child processes for the benchmarks and the fault suite, which run outside the test runner. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';

const running = new Set();
process.on('exit', () => running.forEach((child) => child.kill('SIGKILL')));
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));

export async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Starts a program, and waits until its output matches `ready`. It does not outlive this process. */
export async function startProcess(command, args, { ready, ...options }) {
  const child = spawn(command, args, options);
  running.add(child);
  const ended = once(child, 'close').finally(() => running.delete(child));
  const output = { stdout: '', stderr: '' };

  const match = await new Promise((resolve, reject) => {
    let found = null;
    for (const name of ['stdout', 'stderr']) {
      child[name].setEncoding('utf8').on('data', (text) => {
        output[name] += text;
        found ??= ready.exec(output[name]);
        if (found) resolve(found);
      });
    }
    ended.then(() => reject(new Error(`${command} did not start: ${output.stderr}`)), reject);
  });

  async function stop(signal = 'SIGTERM') {
    child.kill(signal);
    const [exitCode] = await ended;
    return exitCode;
  }
  return { child, output, match, stop };
}
