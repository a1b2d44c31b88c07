/** The longest that heavy work may keep another request waiting. */
export const MAX_WAIT_MS = 250;

/** By nearest rank. */
export function percentile(samples, percent) {
  if (samples.length === 0) throw new Error('Nothing was measured.');
  const sorted = samples.toSorted((a, b) => a - b);
  return sorted[Math.ceil((percent / 100) * sorted.length) - 1];
}

/** Prints as it goes, and remembers the targets that were missed. */
export class Report {
  readonly missed = [];
  private title = '';

  section(title) {
    this.title = title;
    console.log(`\n${title}`);
  }

  note(text) {
    console.log(`  ${text}`);
  }

  /** A figure that must not pass `most`. Without one, it is only shown. */
  figure(name, value, most?, unit = '') {
    const shown = `${name}: ${Number(value.toFixed(value < 10 ? 3 : 0))}${unit}`;
    if (most === undefined) return this.note(shown);
    const holds = value <= most;
    if (!holds) this.missed.push(`${this.title}: ${shown}`);
    this.note(`${shown} (target ≤ ${most}${unit}: ${holds ? 'holds' : 'MISSED'})`);
  }

  times(name, milliseconds) {
    const shown = [50, 95, 99].map((at) => `p${at} ${percentile(milliseconds, at).toFixed(1)}`);
    this.note(`${name.padEnd(28)} ${shown.join('  ')} ms  (n = ${milliseconds.length})`);
  }

  /** Both sides are `[name, milliseconds[]]`, and `targets` is such as `{ 50: 1.05 }`. */
  compare(work, baseline, targets) {
    this.times(...work);
    this.times(...baseline);
    for (const [at, most] of Object.entries(targets)) {
      const ratio = percentile(work[1], at) / percentile(baseline[1], at);
      this.figure(`p${at} ratio`, ratio, most, '×');
    }
  }
}
