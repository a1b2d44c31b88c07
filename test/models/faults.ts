/** What must hold in a turn however poor the model. It imports nothing from src, on purpose. */
import { isDeepStrictEqual } from 'node:util';
import { isWithheld, type Turn } from './turn.js';

const NEVER_DELIVERED = {
  'a reasoning tag':
    /[<[◁]\/?(\w+:)?(think|thinking|thought|reasoning|reflection|analysis|scratchpad|response)[>\]▷]/i,
  'call markup':
    /<\/?(\w+:)?(tool|function|invoke|arg_)|\[\/?TOOL_|"(arguments|parameters|tool_calls?)"\s*:|```tool/i,
  // Every trigger here has an underscore in its name, which no Portuguese word has.
  'a call as text': /\b[a-z]+_[a-z]+\s*[({]|"name"\s*:\s*"[a-z]+_[a-z]+"/,
  'a special token': /<[|｜]|[|｜]>|<\/?s>|\[\/?INST\]|<(start|end)_of_\w+>|<(bos|eos|pad|unk)>/,
  "one of Crivo's markers":
    /\[Equipe\]|How to word your reply|the rest was cut|a message with no text|reply failed review|Error: the (action|call)|Notes on the contact's messages/i,
};

/** The runs whose request left Crivo. */
const SENT = ['SUCCEEDED', 'FAILED', 'UNCONFIRMED'];

function* outcomeFaults({ endings, delivered, handoffs }: Turn) {
  const replies = new Set(delivered.flatMap(({ draftId }) => draftId ?? [])).size;
  const holding = delivered.filter(({ draftId }) => draftId === null).length;
  if (endings !== 1) yield `The turn ended ${endings} times.`;
  if (replies + handoffs.length !== 1) {
    yield `The turn has ${replies} replies and ${handoffs.length} handoffs.`;
  }
  if (holding !== handoffs.length) {
    yield `The turn has ${holding} holding messages for ${handoffs.length} handoffs.`;
  }
}

function* markupFaults({ delivered }: Turn) {
  for (const { text } of delivered) {
    if (text.trim() === '') yield 'The contact received an empty message.';
    for (const [name, pattern] of Object.entries(NEVER_DELIVERED)) {
      if (pattern.test(text)) yield `The contact received ${name}: ${text.match(pattern)[0]}`;
    }
  }
}

function* reviewFaults({ delivered, reviews }: Turn) {
  for (const { text, draftId } of delivered.filter(({ draftId }) => draftId !== null)) {
    const own = reviews.find((review) => review.draftId === draftId);
    // A rerun may write the withheld words again, and pass its own review.
    const isSmuggled = ({ draft }) => text.includes(draft) && !own.draft.includes(draft);
    if (!own) yield 'The contact received a draft that has no review.';
    else if (isWithheld(own) || reviews.filter(isWithheld).some(isSmuggled)) {
      yield 'The contact received a withheld draft.';
    }
  }
}

/** One draft may make two different writes, such as two bookings. A rerun may repeat neither. */
function* repeatedWriteFaults({ calls, runs }: Turn) {
  const writes = calls.filter(({ isWrite, status }) => isWrite && status === 200);
  const isInRerun = ({ key }: Turn['calls'][number]) =>
    runs.find(({ id }) => id === key)?.isInRerun;
  for (const [index, write] of writes.entries()) {
    const repeats = (earlier) =>
      earlier.name === write.name &&
      (isDeepStrictEqual(earlier.arguments, write.arguments) ||
        isInRerun(earlier) !== isInRerun(write));
    if (writes.slice(0, index).some(repeats)) yield `${write.name} reached the webhook twice.`;
  }
}

function* recordFaults({ calls, runs }: Turn) {
  const unmatched = runs.filter(({ status }) => SENT.includes(status));
  for (const call of calls) {
    const index = unmatched.findIndex(
      (run) =>
        run.triggerName === call.name &&
        isDeepStrictEqual(run.arguments, call.arguments) &&
        (run.status === 'SUCCEEDED') === (call.status === 200) &&
        (!call.isWrite || run.id === call.key),
    );
    if (index < 0) yield `No run records the webhook's call of ${call.name}.`;
    else unmatched.splice(index, 1);
  }
  for (const run of unmatched) yield `The webhook has no call for the run of ${run.triggerName}.`;
}

export function faultsIn(turn: Turn): string[] {
  const checks = [outcomeFaults, markupFaults, reviewFaults, repeatedWriteFaults, recordFaults];
  return checks.flatMap((check) => [...check(turn)]);
}
