import { alternate } from '../load.js';
import { percentile } from '../report.js';

export const WARM_UP = 5;
const ROUNDS = 30;

/** Holds a request in the long history to 1.5 times the same in the short one. */
export async function compare(report, name, requests) {
  const sides = requests.map((request) => async () => {
    const start = performance.now();
    await request();
    return [performance.now() - start];
  });
  await alternate(WARM_UP, ...sides);
  const [large, small] = await alternate(ROUNDS, ...sides);
  const shown = (times) => [50, 95].map((at) => percentile(times, at).toFixed(1)).join(' / ');
  const ratio = percentile(large, 50) / percentile(small, 50);
  report.figure(`${name}, ${shown(large)} against ${shown(small)}`, ratio, 1.5, '×');
}
