/** Decides who does what in the month, and when. It touches no server. */
import { nextDaytime } from '../../platform/time/daytime.js';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../platform/time/durations.js';
import type { OrderStatus } from '../generated/graphql.js';
import { PAST_VISITS, type PastVisit } from '../script/past-visits.js';
import type { Exchange, MemberKey, TeamLine } from '../script/scene.js';
import { SHOP_TIME_ZONE } from '../shop/agents.js';
import { arrivals, nextTidying, teamTime, type Month } from './calendar.js';
import { Chance } from './chance.js';

type Visit = Omit<PastVisit, 'count'>;

export interface Person {
  /** Null for a visitor of the site. The others write on WhatsApp. */
  whatsApp: { name: string; phone: string } | null;
  isAboutRecipes: boolean;
}

type Deed =
  | { kind: 'ask agent'; text: string; isGoodbye: boolean }
  | { kind: 'answer team'; text: string }
  | { kind: 'be asked to rate' }
  | { kind: 'rate'; score: number }
  | { kind: 'attend'; member: MemberKey; line: TeamLine }
  | { kind: 'resolve'; member: MemberKey; tag?: string }
  | { kind: 'update order'; member: MemberKey; status: OrderStatus };

export type ContactStep = Deed & { at: number; person: Person };
export type Step = ContactStep | { kind: 'publish'; at: number };

const NAMES =
  `Alice Bruno Carla Davi Elisa Fábio Gabriela Heitor Íris João Karina Lucas Manuela Nelson Olívia
   Pedro Raquel Samuel Teresa Ulisses Vera Wagner Yara Zeca Amanda Bento Cecília Diego Ester Felipe
   Giovana Hugo Isabel Jorge Laura Mateus Natália Otávio Priscila Rafael Sofia Tomás Valéria Vítor
   Aline Breno Clara Daniel Eva Flávio Glória Henrique Ivone Júlio Lara Murilo Nina Osvaldo Paula
   Rui Sara Túlio Vânia Artur Bianca César Débora Enzo Fátima Gustavo Inês Joana Leandro`.split(
    /\s+/,
  );
const AREA_CODES = [11, 11, 11, 19, 21, 31, 41];

const SHARE_ON_THE_SITE = 0.3;
/** Of those who write on WhatsApp. */
const SHARE_WHO_RETURN = 0.45;
const SHARE_WHO_CONFIRM = 0.8;
const SHARE_WHO_RATE = 0.55;
const NEW_VERSION_AFTER_MS = 15 * DAY_MS;

const WHO_ANSWERS = [
  ['attendant', 3],
  ['dispatcher', 1],
  ['owner', 1],
] as const;

const IS_PAID = [
  [true, 6],
  [false, 1],
] as const;

const SCORES = [
  [5, 9],
  [4, 4],
  [3, 2],
  [2, 1],
  [1, 1],
] as const;

function calls({ calls = [] }: Exchange, trigger: string): boolean {
  return calls.some(([name]) => name === trigger);
}

function isDaytime(time: number): boolean {
  return nextDaytime(new Date(time), SHOP_TIME_ZONE) <= new Date(time);
}

class Planner {
  private readonly chance = new Chance();
  private readonly members = this.chance.deal<MemberKey>(WHO_ANSWERS);
  private readonly payments = this.chance.deal<boolean>(IS_PAID);
  private readonly scores = this.chance.deal<number>(SCORES);
  /** Those on WhatsApp, and when each may come back. */
  private readonly regulars = new Map<Person, number>();
  private readonly publishedAt: number;

  constructor(private readonly month: Month) {
    this.publishedAt = teamTime(month.start + NEW_VERSION_AFTER_MS, HOUR_MS);
  }

  plan(): Step[] {
    const visits = this.chance.deal(PAST_VISITS.map((visit) => [visit, visit.count] as const));
    const steps = arrivals(this.month, this.chance).flatMap((at) => {
      const visit = visits.next().value;
      return this.planVisit(visit, this.whoComes(visit, at), at);
    });
    const published: Step = { kind: 'publish', at: this.publishedAt };
    // So that there is always an order to dispatch.
    const unsent = steps.findLast((step) => 'status' in step && step.status === 'SENT');
    return [...steps.filter((step) => step !== unsent), published].sort(
      (one, other) => one.at - other.at,
    );
  }

  private planVisit(visit: Visit, person: Person, start: number): ContactStep[] {
    const talk = this.planTalk(visit, person, start);
    const last = talk.at(-1);
    const { end } = this.month;
    // The newest orders are left half way, but no conversation is.
    if (!last || last.at > end) return [];

    const placesOrder = visit.withAgent.some((exchange) => calls(exchange, 'fechar_pedido'));
    const order = placesOrder ? this.planOrder(person, last.at).filter(({ at }) => at < end) : [];
    const isResolved = last.kind === 'resolve' || (last.kind === 'ask agent' && last.isGoodbye);
    const at = Math.min(nextTidying(last.at + 10 * MINUTE_MS), end);
    const tidying: ContactStep[] = isResolved
      ? []
      : [{ kind: 'resolve', member: 'owner', at, person }];

    const steps = [
      ...talk,
      ...tidying,
      ...this.planRating(person, isResolved ? last.at : at, isResolved),
      ...order,
    ];
    const restedAt = Math.max(...steps.map(({ at }) => at)) + 2 * DAY_MS;
    if (person.whatsApp) this.regulars.set(person, restedAt);
    if (!visit.comesBackFor || !this.chance.happens(SHARE_WHO_CONFIRM)) return steps;
    const backAt = restedAt + this.chance.between(0.2, 3) * HOUR_MS;
    return [...steps, ...this.planVisit({ withAgent: visit.comesBackFor }, person, backAt)];
  }

  private whoComes({ isAboutRecipes = false, withTeam, comesBackFor }: Visit, at: number): Person {
    const { chance, regulars } = this;
    // A visitor of the site would be gone by the time that the shop opens, or a class is near.
    const waitsForOpening = withTeam && teamTime(at, HOUR_MS) > at + HOUR_MS;
    const staysOnTheSite = !waitsForOpening && !comesBackFor;
    if (isAboutRecipes || (staysOnTheSite && chance.happens(SHARE_ON_THE_SITE))) {
      return { whatsApp: null, isAboutRecipes };
    }
    const rested = [...regulars].filter(([, from]) => from < at).map(([person]) => person);
    const regular = chance.happens(SHARE_WHO_RETURN) && chance.oneOf(rested);
    if (regular) return regular;

    const name = NAMES[regulars.size % NAMES.length] ?? '';
    const phone = `55${chance.oneOf(AREA_CODES)}955550${200 + regulars.size}`;
    return { whatsApp: { name, phone }, isAboutRecipes };
  }

  private planTalk(visit: Visit, person: Person, start: number): ContactStep[] {
    const { withAgent, withTeam, tag } = visit;
    const steps: ContactStep[] = [];
    let at = start;
    const add = (deed: Deed): void => {
      steps.push({ ...deed, at, person });
      at += this.chance.between(0.5, 3) * MINUTE_MS;
    };

    for (const exchange of withAgent) {
      const isGoodbye = calls(exchange, 'encerrar_conversa');
      // At night the satisfaction question would wait for the morning, on a timer in real time.
      if (isGoodbye && !(isDaytime(at) && isDaytime(at + 5 * MINUTE_MS))) break;
      add({ kind: 'ask agent', text: exchange.contact, isGoodbye });
    }
    const isMended = start > this.publishedAt && withAgent.some(({ mended }) => mended);
    if (!withTeam || isMended) return steps;

    const isPassedOn = withTeam.some((line) => 'passTo' in line);
    let member = isPassedOn ? 'attendant' : this.members.next().value;
    // Mostly a few minutes, and now and then most of an hour.
    at = teamTime(at, 50 ** (this.chance.between(0, 1) ** 1.5) * MINUTE_MS);
    for (const line of withTeam) {
      if ('contact' in line) add({ kind: 'answer team', text: line.contact });
      else add({ kind: 'attend', member, line });
      if ('passTo' in line) member = line.passTo;
    }
    add({ kind: 'resolve', member, tag });
    return steps;
  }

  /** `isThere` says that the visit has only just ended, and so a visitor is still on the site. */
  private planRating(person: Person, resolvedAt: number, isThere: boolean): ContactStep[] {
    if (person.isAboutRecipes || resolvedAt <= this.publishedAt) return [];
    const asked: ContactStep = { kind: 'be asked to rate', at: resolvedAt, person };
    const at = resolvedAt + this.chance.between(0.5, 5) * MINUTE_MS;
    const canAnswer = (isThere || person.whatsApp !== null) && at < this.month.end;
    if (!canAnswer || !this.chance.happens(SHARE_WHO_RATE)) return [asked];
    return [asked, { kind: 'rate', score: this.scores.next().value, at, person }];
  }

  private planOrder(person: Person, placedAt: number): ContactStep[] {
    const { chance } = this;
    const update = (member: MemberKey, status: OrderStatus, at: number): ContactStep => ({
      kind: 'update order',
      member,
      status,
      at,
      person,
    });
    if (!this.payments.next().value) {
      return [update('attendant', 'CANCELLED', teamTime(placedAt, DAY_MS))];
    }
    const paidAt = teamTime(placedAt, chance.between(10, 90) * MINUTE_MS);
    const sentAt = teamTime(paidAt, chance.between(1, 3) * DAY_MS);
    return [update('attendant', 'PAID', paidAt), update('dispatcher', 'SENT', sentAt)];
  }
}

/** The same month gives the same steps. */
export function planMonth(month: Month): Step[] {
  return new Planner(month).plan();
}
