import { CONTACT_RATE, HOLDING_MESSAGE, MARKER, outcomeText } from '../scenes.js';

const REPLY = `Anotei ref1, ref2. ${outcomeText('ref1')} edicao1`;
export const WITHHELD = `Anotei ref2. ${MARKER}`;
const PHONE = '5531988880001';
const PATIENT = '5531977770001';

/**
 * Evidence that passes every check. Two messages are answered, one of them after a handoff, one is
 * blocked, and the team takes one over. A patient is reminded. Times are small numbers.
 */
export function soundRun() {
  const onApi = { conversationId: 'api', isOnChannel: false, turnId: 't1' };
  const onPhone = { conversationId: 'phone', isOnChannel: true, phone: `+${PHONE}`, turnId: 't2' };
  const taken = { conversationId: 'taken', isOnChannel: false, turnId: 't3' };
  const reminded = { conversationId: 'patient', isOnChannel: true, phone: `+${PATIENT}` };
  const messages = [
    { ...onApi, id: 'm1', author: 'CONTACT', text: 'ref1 agendar' },
    { ...onApi, id: 'm2', author: 'AGENT', text: REPLY, createdAt: 40 },
    { ...onPhone, id: 'm3', author: 'CONTACT', text: 'ref2 teimar' },
    { ...onPhone, id: 'm4', author: 'CONTACT', text: 'ref3 exagerar' },
    { ...onPhone, id: 'm5', author: 'AGENT', text: HOLDING_MESSAGE, delivery: 'SENT' },
    { ...taken, id: 'm6', author: 'CONTACT', text: 'ref4 disputar' },
    { ...taken, id: 'm7', author: 'TEAM', text: 'Atendente A' },
    { ...reminded, id: 'm8', author: 'TEAM', text: 'Lembrete', delivery: 'SENT' },
  ];
  const added = messages.map((each) => ({ ...each, type: 'MessageAdded', messageId: each.id }));
  const events = [
    ...added.slice(0, 5),
    { type: 'ReplyReviewed', conversationId: 'api' },
    { type: 'TurnEnded', conversationId: 'api' },
    { type: 'TurnEnded', conversationId: 'phone' },
    added[5],
    { type: 'StatusChanged', conversationId: 'taken', status: 'TEAM' },
    added[6],
    { type: 'StatusChanged', conversationId: 'taken', status: 'AGENT' },
    { type: 'TurnEnded', conversationId: 'taken' },
    added[7],
  ].map((event, index) => ({ ...event, cursor: `c${index}` }));
  const received = (indexes) =>
    indexes.map((at) => ({
      __typename: events[at].type,
      cursor: `c${at}`,
      message: events[at].messageId && events[at],
    }));
  const review = (id, draft, outcome) => ({ id, draft, outcome, error: null, date: '2027-01-15' });
  const write = (trigger) => ({ trigger, ref: 'ref1', key: `key of ${trigger}` });

  const turn = (id, conversationId) => ({
    id,
    conversationId,
    takeovers: 0,
    versionId: 'v1',
    createdAt: 20,
  });
  const version = (number, createdAt) => ({
    id: `v${number}`,
    agentId: 'a',
    number,
    instructions: `edicao${number}`,
    createdAt,
  });

  return {
    acknowledged: [
      { ref: 'ref1', id: 'm1', edition: 1 },
      { ref: 'ref2' },
      { ref: 'ref3' },
      { ref: 'ref4' },
    ],
    limited: ['ref5'],
    messages,
    events,
    turns: [turn('t1', 'api'), turn('t2', 'phone'), turn('t3', 'taken')],
    versions: [version(1, 10), version(2, 30)],
    teamReplies: [
      { view: 'tela4', text: 'Atendente A', isTaken: true },
      { view: 'tela4', text: 'Atendente B', isTaken: false },
    ],
    approvals: [{ id: 'p1', ref: 'ref1', status: 'APPROVED', isOwed: false }],
    approvalAnswers: [
      { id: 'p1', status: 'APPROVED', isTaken: true },
      { id: 'p1', status: 'DECLINED', isTaken: false },
    ],
    appointments: [{ id: 'e1', phone: PATIENT, bookedAt: 10, remindedAt: 30, edits: 1 }],
    confirmations: [{ eventId: 'e1', status: 'SUCCEEDED' }],
    pauses: [{ askedMs: 2_000, waitedMs: 2_100 }],
    subscribers: [
      { name: 'team', resumptions: 1, events: received([...events.keys()]) },
      { name: 'contact', conversationId: 'api', events: received([0, 1, 6]) },
    ],
    sentToPhones: [
      { to: PHONE, text: HOLDING_MESSAGE },
      { to: PATIENT, text: 'Lembrete' },
    ],
    writes: ['agendar', 'pagar', 'pagar', 'avisar', 'registrar', 'estornar'].map(write),
    runs: [
      ...['agendar', 'pagar', 'avisar', 'estornar'].map((name) => ({
        ...write(name),
        status: 'SUCCEEDED',
      })),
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
    faults: [
      { kind: 'node killed', hits: 2, from: 20, to: 40 },
      { kind: 'contact floods', hits: 9, allowed: CONTACT_RATE },
    ],
    ...{ stalls: [], pending: [], crashes: [], surprises: [] },
  };
}
