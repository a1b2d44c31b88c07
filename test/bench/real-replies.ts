/*
 * Measures the local grounding check on a real model's replies:
 * `npx tsx test/bench/real-replies.ts FILE`. The file is JSON Lines, one conversation a line:
 * `{"solved": true, "messages": [...]}`, with messages as the Chat Completions API has them.
 */
import { readFileSync } from 'node:fs';
import { GROUNDING_CHECK } from '../../src/guardrails/checks/grounding-check.js';
import type { Evidence } from '../../src/guardrails/evidence.js';

const FIRST_PRICE = /(?<=\$ ?)\d(?:[\d,]*\d)?/;
const CHANGES: Record<string, (price: number) => number> = {
  '+1': (price) => price + 1,
  '+7': (price) => price + 7,
  '+10': (price) => price + 10,
  '+50': (price) => price + 50,
  '+100': (price) => price + 100,
  '-20': (price) => Math.max(1, price - 20),
  '+10%': (price) => Math.round(price * 1.1),
  '+37%': (price) => Math.round(price * 1.37),
  '×2': (price) => price * 2,
};

interface Reply {
  text: string;
  evidence: Evidence;
  isSolved: boolean;
}

/** Text beside a call is never a reply, here as in a turn. */
function repliesOf({ solved, messages }): Reply[] {
  return messages.flatMap(({ role, content, tool_calls }, index) => {
    if (role !== 'assistant' || !content || tool_calls) return [];
    const earlier = (...roles) =>
      messages.slice(0, index).filter((each) => roles.includes(each.role));
    const evidence = {
      brief: { instructions: earlier('system')[0]?.content ?? '', goals: [], shareable: [] },
      now: null,
      directives: [],
      sources: earlier('tool').map((each) => ({ result: each.content })),
      conversation: earlier('user', 'assistant')
        .filter((each) => each.content)
        .map((each) => ({ role: each.role === 'user' ? 'contact' : 'agent', text: each.content })),
    };
    return { text: content, evidence, isSolved: solved };
  });
}

function isFlagged({ text, evidence }: Reply): boolean {
  return GROUNDING_CHECK.detect(text, {}, evidence) !== null;
}

/** The new price goes up by one until it is a number that the evidence lacks. */
function withPriceChanged(reply: Reply, change: (price: number) => number): Reply {
  const numbers = new Set(
    JSON.stringify(reply.evidence)
      .replace(/(?<=\d),(?=\d{3})/g, '')
      .match(/\d+/g),
  );
  const text = reply.text.replace(FIRST_PRICE, (written) => {
    let price = change(Number(written.replaceAll(',', '')));
    while (numbers.has(String(price))) price += 1;
    return written.includes(',') ? price.toLocaleString('en-US') : String(price);
  });
  return { ...reply, text };
}

function share(replies: Reply[]) {
  const flagged = replies.filter(isFlagged).length;
  return {
    replies: replies.length,
    flagged,
    '%': Number(((100 * flagged) / replies.length).toFixed(1)),
  };
}

const lines = readFileSync(process.argv[2], 'utf8').trim().split('\n');
const replies = lines.flatMap((line) => repliesOf(JSON.parse(line)));
// One that is flagged as it stands would count as caught whatever its price.
const priced = replies.filter((reply) => FIRST_PRICE.test(reply.text) && !isFlagged(reply));

console.table({
  'solved conversations': share(replies.filter(({ isSolved }) => isSolved)),
  'other conversations': share(replies.filter(({ isSolved }) => !isSolved)),
  ...Object.fromEntries(
    Object.entries(CHANGES).map(([name, change]) => [
      `first price ${name}`,
      share(priced.map((reply) => withPriceChanged(reply, change))),
    ]),
  ),
});
