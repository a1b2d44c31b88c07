/** What a process has used, as Linux tells it. */
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const MS_PER_TICK = 10;

export function peakMemoryMb(pid) {
  const [, kilobytes] = /VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'));
  return (Number(kilobytes) * 1_024) / 1e6;
}

/** Its own user and system time, and then that of its children which have ended. */
function ticksIn(statFile) {
  return readFileSync(statFile, 'utf8').split(') ').at(-1).split(' ').slice(11, 15).map(Number);
}

export const sumOf = (numbers) => numbers.reduce((sum, each) => sum + each, 0);

/** The CPU time of the thread that runs JavaScript. */
export function mainThreadMs(pid) {
  return sumOf(ticksIn(`/proc/${pid}/task/${pid}/stat`).slice(0, 2)) * MS_PER_TICK;
}

/** The CPU time of a process and its children, such as PostgreSQL's backends. */
export function familyMs(pid) {
  const { stdout } = spawnSync('pgrep', ['-P', String(pid)], { encoding: 'utf8' });
  const children = stdout.match(/\d+/g) ?? [];
  const files = [pid, ...children].map((each) => `/proc/${each}/stat`).filter(existsSync);
  return sumOf(files.flatMap(ticksIn)) * MS_PER_TICK;
}

/** The time that all cores have spent idle, and in all. */
export function machineTicks() {
  const [totals] = readFileSync('/proc/stat', 'utf8').split('\n');
  const ticks = totals.split(/ +/).slice(1, 9).map(Number);
  return { idle: ticks[3] + ticks[4], all: sumOf(ticks) };
}
