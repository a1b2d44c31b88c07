/** The contacts who write, and the subscribers who watch. */
import { setTimeout as sleep } from 'node:timers/promises';
import * as api from '../support/generated/graphql.js';
import { ADMIN_KEY } from '../support/rig/node.js';
import { Caller } from './caller.js';
import { chanceOf } from './chance.js';
import { messageText, SCENES, TRIGGERS } from './scenes.js';
import { Subscriber } from './subscriber.js';
import { within } from './until.js';

/** Contacts wait for their answers, so a slower machine gets a lighter load. */
const WAITS_FOR_ANSWER_MS = 30_000;

function scenesFor({ agent, getsTeamReplies }) {
  return Object.keys(SCENES).filter((name) => {
    const { needsEnforcedJudge, trigger } = SCENES[name];
    if (needsEnforcedJudge) return agent.enforcesJudge;
    return !(TRIGGERS[trigger]?.needsApproval && getsTeamReplies);
  });
}

export class Traffic {
  /**
   * `{ ref, id, edition }` of each message that a node acknowledged. A webhook's answer has no id.
   * `edition` is the latest that was known to be published when the message was written.
   */
  acknowledged = [];
  /** The references of messages that were refused for their rate, and not sent again. */
  limited = [];
  subscribers = [];
  teamSubscribers = [new Subscriber('team 1', ADMIN_KEY), new Subscriber('team 2', ADMIN_KEY)];
  /** Who wrote each reference. */
  contactOf = new Map();
  /** Is called with each message that reaches a phone. */
  onReceived = () => {};
  /** Work of the run's people that is still under way. */
  busy = 0;
  isRushing = false;
  isWriting = true;
  isWatching = true;
  #written = 0;
  #receivedBy = new Map();

  constructor(readonly run) {
    this.caller = new Caller(run.cluster.nodes, chanceOf(run.seed, 'balancer'));
  }

  start() {
    const { seed, provider, cluster, business } = this.run;
    provider.afterAnswer = (sent) => {
      this.#receivedBy.set(sent.to, (this.#receivedBy.get(sent.to) ?? 0) + 1);
      this.onReceived(sent);
      return this.busyWith(this.#postWebhook(provider.dialect.payloads.echo(sent)));
    };

    this.#subscribe(this.teamSubscribers[0], cluster.nodes);
    this.#subscribe(this.teamSubscribers[1], cluster.nodes.toReversed());
    for (const [index, contact] of business.contacts.entries()) {
      const chance = chanceOf(seed, `contact ${index}`);
      const line = contact.phone ? this.#byWhatsApp(contact) : this.#byApi(contact, index, chance);
      void this.busyWith(this.#converse(contact, line, chance));
    }
  }

  stopWriting() {
    this.isWriting = false;
  }

  stopWatching() {
    this.isWatching = false;
    for (const subscriber of this.subscribers) subscriber.stop();
  }

  /** The run does not end before `work` has. */
  async busyWith(work) {
    this.busy += 1;
    await work;
    this.busy -= 1;
  }

  newRef() {
    this.#written += 1;
    return `ref${this.#written}`;
  }

  async sendByApi({ conversationId, token }, ref, text) {
    const variables = { conversationId, input: { text, idempotencyKey: ref } };
    return (await this.caller.graphql(token, api.SendMessageDocument, variables)).message.id;
  }

  async sendByWhatsApp(phone, text) {
    const { provider } = this.run;
    const { newId, payloads } = provider.dialect;
    const party = { phone };
    const message = { id: newId(party, false), party, at: Date.now(), body: { text } };
    await this.#postWebhook(payloads.message(message, provider));
  }

  #subscribe(subscriber, nodes) {
    this.subscribers.push(subscriber);
    void subscriber.follow(nodes, this.run.business.cursor);
  }

  #byApi(contact, index, chance) {
    const subscriber = new Subscriber(`contact ${index}`, contact.token, contact.conversationId);
    this.#subscribe(subscriber, chance.shuffled(this.run.cluster.nodes));
    return {
      answers: () => subscriber.turnsEnded,
      send: (ref, text) => this.sendByApi(contact, ref, text),
    };
  }

  #byWhatsApp({ phone }) {
    return {
      answers: () => this.#receivedBy.get(phone) ?? 0,
      send: (_ref, text) => this.sendByWhatsApp(phone, text),
    };
  }

  #postWebhook(payload) {
    const { provider, business } = this.run;
    const body = JSON.stringify(payload);
    return this.caller.post(provider.dialect.call(business.webhook, body), body);
  }

  async #converse(contact, line, chance) {
    const scenes = scenesFor(contact);
    while (this.isWriting) {
      const pauseMs = chance.between(100, 2_000);
      await sleep(this.isRushing ? pauseMs / 20 : pauseMs);
      const answersBefore = line.answers();
      const length = chance.oneIn(5) ? chance.between(2, 3) : 1;
      const burst = Array.from({ length }, () => chance.pick(scenes));
      for (const scene of burst) {
        const ref = this.newRef();
        const { edition } = contact.agent;
        this.contactOf.set(ref, contact);
        this.acknowledged.push({ ref, edition, id: await line.send(ref, messageText(ref, scene)) });
      }
      if (burst.every((scene) => SCENES[scene].isBlocked)) continue;
      await within(WAITS_FOR_ANSWER_MS, () => line.answers() > answersBefore || !this.isWriting);
    }
  }
}
