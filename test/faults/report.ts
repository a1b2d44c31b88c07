import { CHECKS } from './checks/checks.js';
import { countRaces } from './checks/races.js';

const BREACHES_SHOWN = 5;

export function seconds(milliseconds) {
  return `${(milliseconds / 1_000).toFixed(1)} s`;
}

function tally(values) {
  const times = (wanted) => values.filter((value) => value === wanted).length;
  return [...new Set(values)]
    .sort()
    .map((value) => `${times(value)} ${value}`)
    .join(', ');
}

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

export function printFault({ kind, hits, recoveryMs }, messages) {
  const recovery = recoveryMs === undefined ? '' : `, recovered in ${seconds(recoveryMs)}`;
  const when = `${seconds(performance.now()).padStart(8)}, ${messages} messages`;
  console.log(`${when}: ${kind}, ${hits} hits${recovery}`);
}

function printTotals({ faultKinds, faults }) {
  const rows = faultKinds.map((name) => {
    const ofKind = faults.filter(({ kind }) => kind === name);
    const recoveries = ofKind.flatMap(({ recoveryMs }) => recoveryMs ?? []);
    const row = { times: ofKind.length, hits: sum(ofKind.map(({ hits }) => hits)) };
    if (recoveries.length > 0) row['slowest recovery'] = seconds(Math.max(...recoveries));
    return [name, row];
  });
  console.table(Object.fromEntries(rows));
}

function printWork(evidence) {
  const { acknowledged, retries, turns, reviews, runs, writes, messages, events, subscribers } =
    evidence;
  const resumed = turns.filter(({ claims }) => claims > 1);
  const resumptions = sum(subscribers.map((each) => each.resumptions));
  console.log(`Messages: ${acknowledged.length} acknowledged
Requests sent again: ${retries.unanswered} unanswered, ${retries.unavailable} refused as retryable, ${retries.limited} past a rate
Turns: ${turns.length}, of which ${resumed.length} were resumed
Reviews: ${tally(reviews.map(({ outcome }) => outcome))}
Trigger runs: ${tally(runs.map(({ status }) => status))}; the service took ${writes.length} calls
Deliveries: ${tally(messages.flatMap(({ delivery }) => delivery ?? []))}
Events: ${events.length}, to ${subscribers.length} subscribers who resumed ${resumptions} times
Approvals: ${tally(evidence.approvals.map(({ status }) => status))}`);
  for (const [what, count] of Object.entries(countRaces(evidence))) console.log(`${count} ${what}`);
  console.log();
}

/** Prints what happened and each check's verdict. Gives whether all of them passed. */
export function report(evidence) {
  printTotals(evidence);
  printWork(evidence);
  const verdicts = Object.entries(CHECKS).map(([promise, check]) => [promise, check(evidence)]);
  for (const [promise, breaches] of verdicts) {
    console.log(
      breaches.length === 0 ? `ok    ${promise}` : `FAIL  ${promise} (${breaches.length})`,
    );
    for (const breach of breaches.slice(0, BREACHES_SHOWN)) console.log(`        ${breach}`);
  }
  return verdicts.every(([, breaches]) => breaches.length === 0);
}
