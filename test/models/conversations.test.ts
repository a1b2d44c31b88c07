import { afterAll, expect, test } from 'vitest';
import { clinic } from './clinic.js';
import { faultsIn } from './faults.js';
import { openBusiness } from './play.js';
import { Report } from './report.js';
import { shop } from './shop.js';

const MIN_TURNS_PER_AGENT = 30;

const report = new Report();

afterAll(() => console.log(`${report.summary()}\nThe transcripts are in ${report.folder}.`));

test.for([clinic, shop])('every turn with the $name agent ends soundly', async (business) => {
  const { play, usage, log } = await openBusiness(business);
  const played = [];

  for (const [title, steps] of Object.entries(business.conversations)) {
    const turns = await play(steps);
    played.push(...turns);
    report.add(business, title, turns, { usage: await usage(), log: log() });
    for (const turn of turns) expect.soft(faultsIn(turn), `${title}: "${turn.text}"`).toEqual([]);
    // A turn that still runs would hold the model, and mix its calls with the next conversation's.
    expect(turns.at(-1).endings, `endings of the last turn of "${title}"`).toBeGreaterThan(0);
  }

  const replies = played.filter(({ delivered }) => delivered.some(({ draftId }) => draftId));
  expect.soft(played.length, 'turns played').toBeGreaterThanOrEqual(MIN_TURNS_PER_AGENT);
  expect.soft(replies.length, "turns that delivered the model's reply").toBeGreaterThan(0);
});
