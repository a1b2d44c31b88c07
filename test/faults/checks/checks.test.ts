import { describe, expect, it } from 'vitest';
import { CONTACT_RATE, MARKER } from '../scenes.js';
import { CHECKS } from './checks.js';
import { soundRun, WITHHELD } from './sound-run.js';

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
    'ref4 has 0 outcomes': (run) => run.messages.splice(6, 1),
    'ref3 has 2 outcomes': (run) => (run.messages[1].text = 'Anotei ref1, ref3.'),
  },
  'Every reply reached its phone once': {
    'sent 0 times': (run) => run.sentToPhones.pop(),
    'sent 2 times': (run) => again(run.sentToPhones, 0),
    'stored 0 times': (run) => again(run.sentToPhones, 0, { to: '5531988880002' }),
    'sent 1 times, and is stored 0': (run) => (run.messages[4].delivery = 'CANCELLED'),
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
  'A takeover silenced the agent': {
    '"Atendente A" came after a takeover': (run) => (run.messages[6].author = 'AGENT'),
    '"Tarde demais" came after a takeover': (run) => {
      const late = { id: 'm9', author: 'AGENT', text: 'Tarde demais' };
      again(run.messages, 5, late);
      // After the conversation is given back, and before the turn ends.
      run.events.splice(12, 0, { ...run.events[8], messageId: late.id });
    },
  },
  'At most one reply was taken on each view': {
    'Both replies on tela4': (run) => (run.teamReplies[1].isTaken = true),
    'was taken, and is stored 2 times': (run) => again(run.messages, 6),
    'was refused, and is stored 1 times': (run) => again(run.messages, 6, { text: 'Atendente B' }),
  },
  'Every turn ran the version that it began with': {
    "not written by its turn's version": (run) => (run.turns[0].versionId = 'v2'),
    'newer than its turn': (run) => (run.turns[0].createdAt = 5),
    'had been replaced': (run) => (run.acknowledged[0].edition = 2),
  },
  'Every approval had one answer, which was obeyed and told': {
    'ran without a yes': (run) => (run.approvals[0].status = 'DECLINED'),
    'asked twice': (run) => again(run.approvals, 0, { id: 'p2' }),
    'taken were: APPROVED, DECLINED': (run) => (run.approvalAnswers[1].isTaken = true),
    'taken were: none': (run) => run.approvalAnswers.shift(),
    'never ran': (run) => run.writes.pop(),
    'told 0 times': (run) => run.messages.splice(1, 1),
    'told 2 times': (run) => again(run.messages, 1),
  },
  'Every appointment had one reminder': {
    'has 0 reminders': (run) => run.messages.pop(),
    'has 2 reminders': (run) => again(run.messages, 7),
    'confirmed 0 times': (run) => (run.appointments[0].edits = 0),
    'confirmed 2 times': (run) => (run.appointments[0].edits = 2),
  },
  'Rate limits were kept': {
    [`allowed ${2 * CONTACT_RATE}`]: (run) => (run.faults[1].allowed *= 2),
    'allowed 10 ': (run) => (run.faults[1].allowed = 10),
    'ref4 was refused, and is stored': (run) => run.limited.push('ref4'),
    'asked for 2000 ms, and got 300': (run) => (run.pauses[0].waitedMs = 300),
  },
  'Every subscriber saw each event once and in order': {
    'contact got nothing in place of TurnEnded': (run) => run.subscribers[1].events.pop(),
    'team got TurnEnded c7 in place of nothing': (run) => again(run.subscribers[0].events, 7),
    'got TurnEnded c6 in place of MessageAdded c0': (run) => run.subscribers[1].events.reverse(),
  },
  'Every message and turn has its one event': {
    'has 0 events': (run) => run.events.shift(),
    '3 turns ended 4 times': (run) => again(run.events, 7),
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
    'no turns interrupted by a takeover': (run) => (run.turns[2].takeovers = 1),
    'no views on which': (run) => run.teamReplies.pop(),
    'no approvals to which': (run) => run.approvalAnswers.pop(),
    'no replies whose version was replaced': (run) => run.versions.pop(),
    'no reminders due during a fault': (run) => (run.appointments[0].bookedAt = 50),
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
