/** What a process has used, as Linux tells it. */
import { readFileSync } from 'node:fs';

const MS_PER_TICK = 10;

export function peakMemoryMb(pid) {
  const [, kilobytes] = /VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'));
  return (Number(kilobytes) * 1_024) / 1e6;
}

/** The CPU time of the thread that runs JavaScript. */
export function mainThreadMs(pid) {
  const stat = readFileSync(`/proc/${pid}/task/${pid}/stat`, 'utf8');
  const [userTicks, systemTicks] = stat.split(') ').at(-1).split(' ').slice(11).map(Number);
  return (userTicks + systemTicks) * MS_PER_TICK;
}

/** The time that all cores have spent idle, and in all. */
export function machineTicks() {
  const [totals] = readFileSync('/proc/stat', 'utf8').split('\n');
  const ticks = totals.split(/ +/).slice(1, 9).map(Number);
  return { idle: ticks[3] + ticks[4], all: ticks.reduce((sum, each) => sum + each) };
}
