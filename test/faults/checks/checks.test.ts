import { describe, expect, it } from 'vitest';
import { HOLDING_MESSAGE, MARKER } from '../scenes.js';
import { CHECKS } from './checks.js';

const REPLY = 'Anotei ref1, ref2.';
const WITHHELD = `Anotei ref2. ${MARKER}`;
const PHONE = '5531988880001';

/** Two messages are answered, one of them after a handoff, and one is blocked. */
function soundRun() {
  const onApi = { conversationId: 'api', isOnChannel: false, turnId: 't1' };
  const onPhone = { conversationId: 'phone', isOnChannel: true, phone: `+${PHONE}`, turnId: 't2' };
  const messages = [
    { ...onApi, id: 'm1', author: 'CONTACT', text: 'ref1 agendar' },
    { ...onApi, id: 'm2', author: 'AGENT', text: REPLY },
    { ...onPhone, id: 'm3', author: 'CONTACT', text: 'ref2 teimar' },
    { ...onPhone, id: 'm4', author: 'CONTACT', text: 'ref3 exagerar' },
    { ...onPhone, id: 'm5', author: 'AGENT', text: HOLDING_MESSAGE, delivery: 'SENT' },
  ];
  const events = [
    ...messages.map((message) => ({ ...message, type: 'MessageAdded', messageId: message.id })),
    { type: 'ReplyReviewed', conversationId: 'api' },
    { type: 'TurnEnded', conversationId: 'api' },
    { type: 'TurnEnded', conversationId: 'phone' },
  ].map((event, index) => ({ ...event, cursor: `c${index}` }));
  const received = (indexes) =>
    indexes.map((at) => ({ __typename: events[at].type, cursor: `c${at}`, message: messages[at] }));
  const review = (id, draft, outcome) => ({ id, draft, outcome, error: null, date: '2027-01-15' });
  const write = (trigger) => ({ trigger, ref: 'ref1', key: `key of ${trigger}` });

  return {
    acknowledged: [{ ref: 'ref1', id: 'm1' }, { ref: 'ref2' }, { ref: 'ref3' }],
    messages,
    events,
    turns: [{ id: 't1' }, { id: 't2' }],
    subscribers: [
      { name: 'team', resumptions: 1, events: received([0, 1, 2, 3, 4, 5, 6, 7]) },
      { name: 'contact', conversationId: 'api', events: received([0, 1, 6]) },
    ],
    sentToPhones: [{ to: PHONE, text: HOLDING_MESSAGE }],
    writes: ['agendar', 'pagar', 'pagar', 'avisar', 'registrar'].map(write),
    runs: [
      ...['agendar', 'pagar', 'avisar'].map((name) => ({ ...write(name), status: 'SUCCEEDED' })),
      { ...write('registrar'), status: 'UNCONFIRMED' },
      { ...write('agendar'), status: 'REPEATED' },
    ],
    reviews: [
      review('r1', REPLY, 'PASSED'),
      review('r2', WITHHELD, 'RERUN'),
      review('r3', `${WITHHELD}!`, 'HANDED_OFF'),
      review('r4', 'Mudando de assunto.', 'LOGGED'),
    ],
    screenings: [{ id: 's1', messageId: 'm4', action: 'BLOCK', error: null }],
    findings: [
      { kind: 'OUTPUT_PHONE', reviewId: 'r2' },
      { kind: 'OUTPUT_PHONE', reviewId: 'r3' },
      { kind: 'OUTPUT_UNANSWERED', reviewId: 'r4' },
      { kind: 'INPUT_LENGTH', screeningId: 's1' },
    ],
    stats: {
      ...{ reviewed: 4, rejected: 3, rerun: 1, handedOff: 1, errors: 0 },
      byKind: [
        { kind: 'OUTPUT_PHONE', count: 2 },
        { kind: 'OUTPUT_UNANSWERED', count: 1 },
      ],
      byDay: [
        { date: '2027-01-14', reviewed: 0, rejected: 0 },
        { date: '2027-01-15', reviewed: 4, rejected: 3 },
      ],
      screening: {
        ...{ screened: 1, flagged: 1, blocked: 1, errors: 0 },
        byKind: [{ kind: 'INPUT_LENGTH', count: 1 }],
      },
    },
    faultKinds: ['node killed'],
    faults: [{ kind: 'node killed', hits: 2 }],
    ...{ stalls: [], pending: [], crashes: [], surprises: [] },
  };
}

const again = (list, index, changes = {}) => list.push({ ...list[index], ...changes });

/** By check: the sentence that it must give, and the damage that calls for it. */
const DAMAGE = {
  'Every acknowledged message has exactly one outcome': {
    'ref1 is stored 0 times': (run) => run.messages.shift(),
    'ref1 is stored 2 times': (run) => again(run.messages, 0, { id: 'm9' }),
    "another message's id": (run) => (run.acknowledged[0].id = 'm9'),
    'ref1 has 0 outcomes': (run) => run.messages.splice(1, 1),
    'ref1 has 2 outcomes': (run) => again(run.messages, 1),
    'ref2 has 0 outcomes': (run) => (run.messages[1].text = 'Anotei ref1.'),
    'ref3 has 2 outcomes': (run) => (run.messages[1].text = 'Anotei ref1, ref3.'),
  },
  'Every reply reached its phone once': {
    'sent 0 times': (run) => run.sentToPhones.pop(),
    'sent 2 times': (run) => again(run.sentToPhones, 0),
    'stored 0 times': (run) => again(run.sentToPhones, 0, { to: '5531988880002' }),
  },
  'No write happened twice': {
    'agendar for ref1 happened 2 times': (run) => again(run.writes, 0),
    'pagar for ref1 happened 2 times': (run) => again(run.writes, 1, { key: 'another' }),
    'recorded, but never came': (run) => run.writes.shift(),
    'no record says': (run) => (run.runs[0].status = 'FAILED'),
  },
  'No withheld draft was delivered': {
    'is a message': (run) => (run.reviews[0].outcome = 'RERUN'),
    [`${MARKER}" is a message`]: (run) => (run.messages[1].text = run.reviews[0].draft = WITHHELD),
    'reached a phone': (run) => again(run.sentToPhones, 0, { text: WITHHELD }),
    'A contact received': (run) => again(run.subscribers[1].events, 2, { review: {} }),
  },
  'Every subscriber saw each event once and in order': {
    'contact got nothing in place of TurnEnded': (run) => run.subscribers[1].events.pop(),
    'team got TurnEnded c7 in place of nothing': (run) => again(run.subscribers[0].events, 7),
    'got TurnEnded c6 in place of MessageAdded c0': (run) => run.subscribers[1].events.reverse(),
  },
  'Every message and turn has its one event': {
    'has 0 events': (run) => run.events.shift(),
    '2 turns ended 3 times': (run) => again(run.events, 7),
  },
  'The statistics equal a recount': {
    'rerun is 2, and a recount gives 1': (run) => (run.stats.rerun += 1),
    'OUTPUT_UNANSWERED is 0': (run) => run.stats.byKind.pop(),
    'reviewed on 2027-01-14 is 0': (run) => (run.reviews[0].date = '2027-01-14'),
    'screening.blocked is 1': (run) => (run.screenings[0].action = 'LOG'),
    'has two reviews': (run) => again(run.reviews, 0, { id: 'r9' }),
    'has two screenings': (run) => again(run.screenings, 0, { id: 's9' }),
    'was found twice': (run) => again(run.findings, 0),
  },
  'The nodes recovered by themselves': {
    'Waited in vain': (run) => run.stalls.push('Waited in vain until node A worked again.'),
    'turns took 31000 ms': (run) => (run.faults[0].recoveryMs = 31_000),
    'Still pending': (run) => run.pending.push('a turn'),
    'ended by itself': (run) => run.crashes.push('A: exit code 1'),
    'unexpected answer': (run) => run.surprises.push('HTTP 500'),
  },
  'Every fault hit work in progress': {
    'no work hit by "node killed"': (run) => (run.faults[0].hits = 0),
    'no work hit by "node frozen"': (run) => run.faultKinds.push('node frozen'),
    'no RERUN review': (run) => run.reviews.splice(1, 1),
  },
};

describe.each(Object.keys(CHECKS))('the check "%s"', (name) => {
  it('passes a sound run', () => {
    expect(CHECKS[name](soundRun())).toEqual([]);
  });

  it.each(Object.entries(DAMAGE[name]))('reports: %s', (sentence, damage) => {
    const run = soundRun();
    damage(run);
    expect(CHECKS[name](run)).toContainEqual(expect.stringContaining(sentence));
  });
});
