/** The people of a run: contacts who write, and a team that watches and hands conversations back. */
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

export class Traffic {
  /** `{ ref, id }` of each message that a node acknowledged. A webhook's answer has no id. */
  acknowledged = [];
  subscribers = [];
  asksForBackgroundWrites = true;
  /** Contacts who are still writing, and echoes that no node has taken yet. */
  busy = 0;
  #written = 0;
  #isWriting = true;
  #isWatching = true;

  constructor(
    readonly seed,
    readonly nodes,
    readonly provider,
    readonly business,
    readonly service,
  ) {
    this.caller = new Caller(nodes, chanceOf(seed, 'balancer'));
  }

  start() {
    const { provider, nodes, business } = this;
    provider.afterAnswer = (sent) =>
      this.#busyWith(this.#postWebhook(provider.dialect.payloads.echo(sent)));

    this.#subscribe(new Subscriber('team 1', ADMIN_KEY), nodes);
    this.#subscribe(new Subscriber('team 2', ADMIN_KEY), nodes.toReversed());
    for (const [index, contact] of business.contacts.entries()) {
      const chance = chanceOf(this.seed, `contact ${index}`);
      const line = contact.phone ? this.#byWhatsApp(contact) : this.#byApi(contact, index, chance);
      void this.#busyWith(this.#converse(contact, line, chance));
    }
    void this.#returnHandoffs();
    void this.#settleWrites();
  }

  stopWriting() {
    this.#isWriting = false;
  }

  stopWatching() {
    this.#isWatching = false;
    for (const subscriber of this.subscribers) subscriber.stop();
  }

  async #busyWith(work) {
    this.busy += 1;
    await work;
    this.busy -= 1;
  }

  #subscribe(subscriber, nodes) {
    this.subscribers.push(subscriber);
    void subscriber.follow(nodes, this.business.cursor);
  }

  #byApi({ conversationId, token }, index, chance) {
    const subscriber = new Subscriber(`contact ${index}`, token, conversationId);
    this.#subscribe(subscriber, chance.shuffled(this.nodes));
    return {
      answers: () => subscriber.events.filter((event) => event.__typename === 'TurnEnded').length,
      send: async (ref, text) => {
        const variables = { conversationId, input: { text, idempotencyKey: ref } };
        return (await this.caller.graphql(token, api.SendMessageDocument, variables)).message.id;
      },
    };
  }

  #byWhatsApp({ phone }) {
    const { provider } = this;
    const { newId, payloads } = provider.dialect;
    const party = { phone };
    return {
      answers: () => provider.sent.filter(({ to }) => to === phone).length,
      send: async (_ref, text) => {
        const message = { id: newId(party, false), party, at: Date.now(), body: { text } };
        await this.#postWebhook(payloads.message(message, provider));
      },
    };
  }

  #postWebhook(payload) {
    const body = JSON.stringify(payload);
    return this.caller.post(this.provider.dialect.call(this.business.webhook, body), body);
  }

  #scenesFor({ enforcesJudge }) {
    return Object.keys(SCENES).filter((name) => {
      const { needsEnforcedJudge, trigger } = SCENES[name];
      if (needsEnforcedJudge) return enforcesJudge;
      return this.asksForBackgroundWrites || !TRIGGERS[trigger]?.inBackground;
    });
  }

  async #converse(contact, line, chance) {
    while (this.#isWriting) {
      await sleep(chance.between(100, 2_000));
      const answersBefore = line.answers();
      const length = chance.oneIn(5) ? chance.between(2, 3) : 1;
      const burst = Array.from({ length }, () => chance.pick(this.#scenesFor(contact)));
      for (const scene of burst) {
        this.#written += 1;
        const ref = `ref${this.#written}`;
        const id = await line.send(ref, messageText(ref, scene));
        this.acknowledged.push({ ref, id });
      }
      if (burst.every((scene) => SCENES[scene].isBlocked)) continue;
      await within(WAITS_FOR_ANSWER_MS, () => line.answers() > answersBefore || !this.#isWriting);
    }
  }

  async #returnHandoffs() {
    const asTeam = (document, variables) => this.caller.graphql(ADMIN_KEY, document, variables);
    while (this.#isWatching) {
      const queue = await asTeam(api.ConversationsDocument, { filter: { status: 'WAITING_TEAM' } });
      const ids = queue.nodes.map(({ id }) => id);
      if (ids.length > 0) await asTeam(api.ReturnConversationsDocument, { ids });
      await sleep(500);
    }
  }

  /** An unconfirmed write holds its trigger, so the team looks in the service and says. */
  async #settleWrites() {
    const asTeam = (document, variables) => this.caller.graphql(ADMIN_KEY, document, variables);
    while (this.#isWriting) {
      this.busy += 1;
      const { nodes } = await asTeam(api.AttentionQueueDocument, {});
      for (const { id, reason, run } of nodes.flatMap(({ attentionItems }) => attentionItems)) {
        if (reason !== 'UNCONFIRMED_WRITE') continue;
        const happened = this.service.writes.some(
          ({ trigger, ref }) => trigger === run.triggerName && ref === run.arguments.ref,
        );
        await asTeam(api.SettleWriteDocument, { id, happened });
      }
      this.busy -= 1;
      await sleep(3_000);
    }
  }
}
