import { describe, expect, it } from 'vitest';
import { scoreIn } from '../../src/conversations/ratings/scale.js';
import { askingTime } from '../../src/conversations/ratings/timing.js';

const at = (time) => time && new Date(`2027-03-${time}:00-03:00`);

describe('the time of the satisfaction question', () => {
  it.each([
    ['resolved by day', 'RESOLVED', 'gateway', '01T15:00', '01T15:05', '01T15:05'],
    ['resolved at night', 'RESOLVED', 'gateway', '01T22:00', '01T22:05', '02T08:00'],
    ['resolved at night, on a site', 'RESOLVED', 'site', '01T22:00', '01T22:05', '01T22:05'],
    ['resolved after the window', 'RESOLVED', 'cloud', '01T10:00', '02T10:30', null],
    ['resolved on the night that it closes', 'RESOLVED', 'cloud', '01T07:00', '01T21:00', null],
    ['silent', 'AGENT', 'gateway', '01T15:00', '02T01:00', '02T15:00'],
    ['silent since a night', 'AGENT', 'gateway', '01T23:00', '02T09:00', '03T08:00'],
    ['silent, with a window', 'AGENT', 'cloud', '01T15:00', '02T01:00', '02T14:00'],
    ['a window that closes at night', 'AGENT', 'cloud', '01T23:30', '02T09:30', '02T19:00'],
    ['a window that closes at dawn', 'AGENT', 'cloud', '01T06:00', '01T16:00', '01T19:00'],
    ['a window that closes at 08:20', 'AGENT', 'cloud', '01T08:20', '01T18:20', '01T19:00'],
  ])('%s', (_name, status, channel, last, now, expected) => {
    const state = {
      status,
      channelId: channel === 'site' ? null : channel,
      windowEndsAt: channel === 'cloud' ? new Date(at(last).getTime() + 86_400_000) : null,
    };
    const times = { lastMessageAt: at(last), now: at(now), timeZone: 'America/Sao_Paulo' };

    expect(askingTime(state, times)).toEqual(at(expected));
  });
});

describe('a score', () => {
  it('is a number, a word of the scale or a tap, and nothing more', () => {
    const scores = ['5', '4.', 'Nota 3', '2 estrelas', 'pessimo', 'Ótimo!', '4️⃣', '★★☆☆☆ Ruim'];
    const others = ['0', '6', '10', 'nota 10', 'Bom dia', '5, mas demorou', '2 caixas', '1.5', ''];

    expect(scores.map((text) => scoreIn(text)?.score)).toEqual([5, 4, 3, 2, 1, 5, 4, 2]);
    expect(others.filter((text) => scoreIn(text))).toEqual([]);
  });
});
