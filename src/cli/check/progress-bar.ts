const WIDTH = 30;
/** In a log, where a line cannot be redrawn. */
const LINES_IN_A_LOG = 10;

/** Draws on standard error. Returns the function to call as each item is done. */
export function progressBar(total: number): () => void {
  const share = (count: number, parts: number): number => Math.floor((count * parts) / total);
  let done = 0;

  return () => {
    done += 1;
    const bar = `[${'#'.repeat(share(done, WIDTH)).padEnd(WIDTH, '.')}] ${done}/${total}`;
    if (process.stderr.isTTY) {
      process.stderr.write(`\r${bar}${done === total ? '\n' : ''}`);
    } else if (share(done, LINES_IN_A_LOG) > share(done - 1, LINES_IN_A_LOG)) {
      process.stderr.write(`${bar}\n`);
    }
  };
}
