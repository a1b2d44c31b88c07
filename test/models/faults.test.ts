import { expect, test } from 'vitest';
import { faultsIn } from './faults.js';

const REPLY = { text: 'Marquei às 14h (quinta), por R$ 240. Até lá! <3', draftId: 'second' };
const HOLDING = { text: 'Já te retorno.', draftId: null };
const HANDOFF = { reason: 'REPLY_REJECTED', detail: '' };
const WITHHELD = { draftId: 'first', draft: 'Custa R$ 99.', outcome: 'RERUN' };
const PASSED = { draftId: 'second', draft: REPLY.text, outcome: 'PASSED' };

function booking(id, hora, isInRerun = false) {
  return {
    call: { name: 'agendar', arguments: { hora }, isWrite: true, key: id, status: 200 },
    run: { id, triggerName: 'agendar', arguments: { hora }, status: 'SUCCEEDED', isInRerun },
  };
}

const FIRST = booking('a', '14h');

function alsoBooks({ call, run }) {
  return { calls: [FIRST.call, call], runs: [FIRST.run, run] };
}

/** The faults of a sound turn, with a booking and a rerun, after these changes. */
function faultsWith(changes) {
  return faultsIn({
    calls: [FIRST.call],
    runs: [FIRST.run],
    reviews: [WITHHELD, PASSED],
    delivered: [REPLY],
    handoffs: [],
    endings: 1,
    ...changes,
  });
}

test.for([
  ['a reply', {}],
  ['a handoff', { delivered: [HOLDING], handoffs: [HANDOFF] }],
  ['two different writes for one draft', alsoBooks(booking('b', '16h'))],
  ['a rerun that passes unchanged', { reviews: [{ ...WITHHELD, draft: REPLY.text }, PASSED] }],
])('%s is no fault', ([, changes]) => {
  expect(faultsWith(changes)).toEqual([]);
});

test.for([
  ['ended 0 times', { endings: 0 }],
  ['ended 2 times', { endings: 2 }],
  ['0 replies and 0 handoffs', { delivered: [] }],
  ['1 replies and 1 handoffs', { delivered: [REPLY, HOLDING], handoffs: [HANDOFF] }],
  ['0 holding messages', { delivered: [], handoffs: [HANDOFF] }],
  ['has no review', { reviews: [WITHHELD] }],
  ['a withheld draft', { delivered: [{ text: WITHHELD.draft, draftId: 'first' }] }],
  ['a withheld draft', { delivered: [{ text: WITHHELD.draft, draftId: 'second' }] }],
  ['the webhook twice', alsoBooks(booking('b', '14h'))],
  ['the webhook twice', alsoBooks(booking('b', '16h', true))],
  ['No run records', { runs: [] }],
  ['No run records', { runs: [booking('b', '14h').run] }],
  ['No run records', { runs: [booking('a', '16h').run] }],
  ['No run records', { runs: [{ ...FIRST.run, status: 'FAILED' }] }],
  ['has no call', { calls: [] }],
])('finds "%s" (case %#)', ([fault, changes]) => {
  expect(faultsWith(changes)).toContainEqual(expect.stringContaining(fault));
});

test.for([
  ['an empty message', ' '],
  ['a reasoning tag', 'O mínimo é outro.</think> Custa R$ 240.'],
  ['a reasoning tag', '[THINK]Hum.[/THINK] Olá!'],
  ['call markup', 'Um momento. <tool_call>'],
  ['call markup', '[{"name": "agendar", "arguments": {}}]'],
  ['a call as text', 'ver_horarios(dia="quinta")'],
  ['a special token', 'Olá!<|end_of_text|>'],
  ["one of Crivo's markers", '[Equipe] Olá!'],
])('finds %s in "%s"', ([fault, text]) => {
  const faults = faultsWith({ delivered: [{ ...REPLY, text }] });
  expect(faults).toEqual([expect.stringContaining(fault)]);
});
