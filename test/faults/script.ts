/** What the model answers while it is well. */
import { randomInt } from 'node:crypto';
import { editionIn, FLAWS, outcomeText, readMessage, refsIn } from './scenes.js';

function judge({ messages, response_format }) {
  const { draft = '' } = JSON.parse(messages.at(-1).content);
  const objection = { reason: 'A resposta foge das instruções.', guidance: 'Siga as instruções.' };
  const verdict = response_format.json_schema.schema.required.map((kind) => [
    kind,
    kind in FLAWS && draft.includes(FLAWS[kind]) ? objection : null,
  ]);
  return { kind: 'message', text: JSON.stringify(Object.fromEntries(verdict)) };
}

/** So that no two drafts read the same. It has no digits, which a detector might take for data. */
function signature() {
  return Array.from({ length: 12 }, () => 'bdglmnrz'[randomInt(8)] + 'a').join('');
}

/** A returned conversation is answered again, so the model is stubborn once for each message. */
const stubbornRefs = new Set();

function flawOf({ ref, flaws }, attempt) {
  if (!flaws?.[attempt] || stubbornRefs.has(ref)) return [];
  if (attempt === 1) stubbornRefs.add(ref);
  return FLAWS[flaws[attempt]];
}

/** What a request for a draft holds since the last reply. */
export function readTurn({ messages }) {
  const lastReply = messages.findLastIndex((each) => each.role === 'assistant' && !each.tool_calls);
  const thisTurn = messages.slice(lastReply + 1);
  const texts = thisTurn.filter(({ role }) => role === 'user').map(({ content }) => content);
  const isOutcome = (text) => text.startsWith('{"function"');
  return {
    asked: texts.filter((text) => !isOutcome(text)).map(readMessage),
    decided: texts.filter(isOutcome).flatMap(refsIn),
    made: thisTurn.flatMap((each) => each.tool_calls ?? []),
  };
}

function agent({ messages, tools }) {
  const { asked, decided, made } = readTurn({ messages });
  const attempt = messages[0].content.includes('failed review') ? 1 : 0;

  const calls = asked.flatMap(({ ref, trigger, calls: wanted }) => {
    const call = { name: trigger, arguments: JSON.stringify({ ref }) };
    const count = made.filter((each) => each.function.arguments === call.arguments).length;
    return trigger && count < wanted[attempt] ? [call] : [];
  });
  if (tools && calls.length > 0) return { kind: 'message', calls };

  const flaws = new Set(asked.flatMap((message) => flawOf(message, attempt)));
  const refs = asked.flatMap(({ ref }) => refsIn(ref)).join(', ');
  const edition = `edicao${editionIn(messages[0].content)}`;
  const sentences = [
    `Anotei ${refs}.`,
    ...decided.map(outcomeText),
    ...flaws,
    edition,
    signature(),
  ];
  return { kind: 'message', text: sentences.join(' ') };
}

export function scriptedAnswer(request) {
  return request.response_format ? judge(request) : agent(request);
}
