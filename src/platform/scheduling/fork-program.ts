import { fork, type ChildProcess, type ForkOptions } from 'node:child_process';
import { extname } from 'node:path';

/** Starts the program of that name beside the module at `callerUrl`, built or from its source. */
export function forkProgram(
  name: string,
  callerUrl: string,
  heapMb: number,
  options: Pick<ForkOptions, 'serialization' | 'timeout' | 'killSignal'> = {},
): ChildProcess {
  const extension = extname(callerUrl);
  const loader = extension === '.ts' ? ['--import', import.meta.resolve('tsx')] : [];
  return fork(new URL(`./${name}${extension}`, callerUrl), {
    execArgv: [...loader, `--max-old-space-size=${heapMb}`],
    // It has no use for the server's secrets.
    env: {},
    // What it prints may quote its input, and is no line of the log.
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    ...options,
  });
}
