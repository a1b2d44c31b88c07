import { groupBy } from '../../../src/platform/database/batching.js';

const count = (rows, test) => rows.filter(test).length;

function repeatsIn(values) {
  const copiesOf = groupBy(values, (value) => value);
  return [...new Set(values)].filter((value) => copiesOf(value).length > 1);
}

/** The figures by name, from single rows, with none of the server's own counting. */
function recount({ reviews, screenings, findings }) {
  const withFindings = new Set(findings.map((each) => each.reviewId ?? each.screeningId));
  const hasFailed = ({ id }) => withFindings.has(id);
  const figures = {
    reviewed: reviews.length,
    rejected: count(reviews, hasFailed),
    rerun: count(reviews, ({ outcome }) => outcome === 'RERUN'),
    handedOff: count(reviews, ({ outcome }) => outcome === 'HANDED_OFF'),
    errors: count(reviews, ({ error }) => error !== null),
    'screening.screened': screenings.length,
    'screening.flagged': count(screenings, hasFailed),
    'screening.blocked': count(screenings, ({ action }) => action === 'BLOCK'),
    'screening.errors': count(screenings, ({ error }) => error !== null),
  };
  const addOne = (name) => (figures[name] = (figures[name] ?? 0) + 1);
  for (const { kind } of findings) addOne(kind);
  for (const { date } of reviews) addOne(`reviewed on ${date}`);
  for (const { date } of reviews.filter(hasFailed)) addOne(`rejected on ${date}`);
  return figures;
}

function reported({ reviewed, rejected, rerun, handedOff, errors, byKind, byDay, screening }) {
  const figures = { reviewed, rejected, rerun, handedOff, errors };
  for (const name of ['screened', 'flagged', 'blocked', 'errors']) {
    figures[`screening.${name}`] = screening[name];
  }
  for (const each of [...byKind, ...screening.byKind]) figures[each.kind] = each.count;
  for (const day of byDay) {
    figures[`reviewed on ${day.date}`] = day.reviewed;
    figures[`rejected on ${day.date}`] = day.rejected;
  }
  return figures;
}

/** `guardrailStats` equals a recount, and the rows that both count hold nothing twice. */
export function checkStatistics(evidence) {
  const { reviews, screenings, findings, stats } = evidence;
  const [told, counted] = [reported(stats), recount(evidence)];
  const findingNames = findings.map(
    (each) => `${each.kind} of ${each.reviewId ?? each.screeningId}`,
  );
  return [
    ...Object.keys({ ...told, ...counted })
      .filter((name) => (told[name] ?? 0) !== (counted[name] ?? 0))
      .map((name) => `${name} is ${told[name] ?? 0}, and a recount gives ${counted[name] ?? 0}.`),
    ...repeatsIn(reviews.map(({ draft }) => draft)).map((draft) => `"${draft}" has two reviews.`),
    ...repeatsIn(screenings.map((each) => each.messageId)).map((id) => `${id} has two screenings.`),
    ...repeatsIn(findingNames).map((name) => `${name} was found twice.`),
  ];
}
