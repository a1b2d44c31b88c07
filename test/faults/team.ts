/** Two attendants who get in the way of the agent and of each other, and an owner who keeps publishing. */
import { setTimeout as sleep } from 'node:timers/promises';
import * as api from '../support/generated/graphql.js';
import { ADMIN_KEY } from '../support/rig/node.js';
import { chanceOf } from './chance.js';
import { instructionsOf } from './scenes.js';

/** Well within the model's time limit. */
const LONGEST_HOLD_MS = 1_500;
const CONVERSATION_OF = `
  select c.id from conversation c join contact on contact.id = c.contact_id where phone = $1`;

export class Team {
  /** `{ view, text, isTaken }` of each reply. The two of one view were sent together. */
  replies = [];
  /** `{ id, status, isTaken }` of each answer to a request for approval. */
  approvalAnswers = [];
  #takenOver = new Set();

  constructor(readonly run) {
    this.chance = chanceOf(run.seed, 'team');
  }

  start() {
    const { model, traffic } = this.run;
    model.whileWriting = (asked) => this.#raceTurn(asked);
    void this.#every(
      500,
      () => traffic.isWatching,
      () => this.#returnConversations(),
    );
    void this.#every(
      700,
      () => traffic.isWatching,
      () => this.#answerApprovals(),
    );
    void this.#every(
      3_000,
      () => traffic.isWriting,
      () => traffic.busyWith(this.#settleWrites()),
    );
    void this.#every(
      2_000,
      () => traffic.isWriting,
      () => traffic.busyWith(this.#publish()),
    );
  }

  async #every(pauseMs, goesOn, work) {
    while (goesOn()) {
      await work();
      await sleep(pauseMs);
    }
  }

  #asOwner(document, variables = {}) {
    return this.run.traffic.caller.graphql(ADMIN_KEY, document, variables);
  }

  /** Gives whether it was taken, since a colleague may have come first. */
  async #compete(secret, document, variables) {
    const { caller } = this.run.traffic;
    return (await caller.graphql(secret, document, variables, 'CONFLICT')).userErrors.length === 0;
  }

  /** Half the drafts wait for the takeover, and the others race it to the commit. */
  async #raceTurn(asked) {
    const { traffic } = this.run;
    const wanted = asked.find(({ ref, isTakenOver }) => isTakenOver && !this.#takenOver.has(ref));
    if (!wanted) return;
    this.#takenOver.add(wanted.ref);
    const isHeld = this.chance.oneIn(2);
    const takeover = traffic.busyWith(
      sleep(isHeld ? 0 : this.chance.between(0, 200)).then(() => this.#takeOver(wanted.ref)),
    );
    if (isHeld) await Promise.race([takeover, sleep(LONGEST_HOLD_MS)]);
  }

  async #takeOver(ref) {
    const { traffic, business, cluster } = this.run;
    const contact = traffic.contactOf.get(ref);
    // While the database is away, there is no takeover this time.
    contact.conversationId ??= (
      await cluster.sql(CONVERSATION_OF, [`+${contact.phone}`]).catch(() => [])
    )[0]?.id;
    const id = contact.conversationId;
    if (!id) return;

    if (contact.getsTeamReplies) await this.#replyTogether(id, ref.replace('ref', 'tela'));
    else {
      const variables = { id, status: 'TEAM', force: true };
      await traffic.caller.graphql(business.attendants[0], api.SetStatusDocument, variables);
    }
    // A takeover counts even if it is undone before the turn ends.
    if (this.chance.oneIn(2)) await this.#asOwner(api.ReturnConversationsDocument, { ids: [id] });
  }

  async #replyTogether(conversationId, view) {
    const lastSeen = await this.#asOwner(api.EventCursorDocument);
    const reply = async (secret, index) => {
      const text = `Atendente ${'AB'[index]}, na ${view}.`;
      const variables = { conversationId, lastSeen, input: { text, idempotencyKey: text } };
      const isTaken = await this.#compete(secret, api.ReplyOnViewDocument, variables);
      this.replies.push({ view, text, isTaken });
    };
    await Promise.all(this.run.business.attendants.map(reply));
  }

  async #returnConversations() {
    for (const status of ['WAITING_TEAM', 'TEAM']) {
      const { nodes } = await this.#asOwner(api.ConversationsDocument, { filter: { status } });
      const ids = nodes.map(({ id }) => id);
      if (ids.length > 0) await this.#asOwner(api.ReturnConversationsDocument, { ids });
    }
  }

  /** Both attendants answer each request at once, and may disagree. */
  async #answerApprovals() {
    const { traffic, business } = this.run;
    const { nodes } = await this.#asOwner(api.ApprovalsDocument, { filter: { status: 'PENDING' } });
    const answer = async (id, secret) => {
      const [status, document] = this.chance.oneIn(3)
        ? ['DECLINED', api.DeclineDocument]
        : ['APPROVED', api.ApproveDocument];
      const isTaken = await this.#compete(secret, document, { id });
      this.approvalAnswers.push({ id, status, isTaken });
    };
    const answers = nodes.flatMap(({ id }) => business.attendants.map((each) => answer(id, each)));
    await traffic.busyWith(Promise.all(answers));
  }

  /** An unconfirmed write holds its trigger, so the team looks in the service and says. */
  async #settleWrites() {
    const { nodes } = await this.#asOwner(api.AttentionQueueDocument);
    for (const { id, reason, run } of nodes.flatMap(({ attentionItems }) => attentionItems)) {
      if (reason !== 'UNCONFIRMED_WRITE') continue;
      const happened = this.run.service.hasTaken(run.triggerName, run.arguments.ref);
      await this.#asOwner(api.SettleWriteDocument, { id, happened });
    }
  }

  async #publish() {
    const agent = this.chance.pick(this.run.business.agents);
    const input = { instructions: instructionsOf(agent.name, agent.edition + 1) };
    await this.#asOwner(api.UpdateAgentDocument, { id: agent.agentId, input });
    agent.edition += 1;
  }
}
