import { readFileSync } from 'node:fs';

export const FAQ = readFileSync('cases/knowledge/faq.md', 'utf8');

/**
 * Asks every question of a part, `tuning` or `unseen`. An `entry` is the FAQ's question whose
 * answer is the right one, or null where the FAQ has none.
 */
export async function askAll(part, search) {
  const lines = readFileSync(`cases/knowledge/${part}.jsonl`, 'utf8').trim().split('\n');
  const score = { answerable: 0, first: 0, inFirstThree: 0, unanswerable: 0, foundNothing: 0 };
  for (const { question, entry } of lines.map((line) => JSON.parse(line))) {
    const passages = await search(question);
    if (entry === null) {
      score.unanswerable += 1;
      score.foundNothing += Number(passages.length === 0);
    } else {
      const place = passages.findIndex(({ heading }) => heading?.endsWith(entry));
      score.answerable += 1;
      score.first += Number(place === 0);
      score.inFirstThree += Number(place >= 0 && place < 3);
    }
  }
  return score;
}
