import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { Webhook } from 'standardwebhooks';
import { expect } from 'vitest';
import * as api from '../../support/generated/graphql.js';
import { sharedServer, sql } from '../../support/server.js';
import { onTestFinished } from '../../support/side-by-side.js';

/** A partner's endpoint and its webhook. The test fails if the official library rejects a request. */
export class Receiver {
  /** The requests that were verified, as `{ id, raw, headers, ...payload }`. */
  requests = [];
  /** Gives `{ status, headers, body }`, or 'hang up'. */
  answer = () => ({ status: 204 });
  id;
  url;
  secret;

  constructor(public team) {}

  static async start(team, input = {}) {
    const receiver = new Receiver(team);
    await receiver.listen();
    const { eventWebhook, secret } = await team.change(api.CreateEventWebhookDocument, {
      input: { url: receiver.url, ...input },
    });
    // The shared server outlives the test, and the port may be another's by its next try.
    onTestFinished(() => receiver.forget());
    return Object.assign(receiver, { id: eventWebhook.id, secret });
  }

  async listen() {
    const rejected = [];
    const server = createServer(async (incoming, response) => {
      const { headers } = incoming;
      const raw = await text(incoming);
      let request;
      try {
        const payload = new Webhook(this.secret).verify(raw, headers);
        request = { id: headers['webhook-id'], raw, headers, ...payload };
      } catch (error) {
        rejected.push(error.message);
        return response.writeHead(401).end();
      }
      this.requests.push(request);
      const reply = await this.answer(request);
      if (reply === 'hang up') return response.destroy();
      response.writeHead(reply.status, reply.headers).end(reply.body);
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${server.address().port}/eventos?token=da-url`;
    onTestFinished(() => {
      server.close().closeAllConnections();
      expect(rejected, 'rejected requests').toEqual([]);
    });
  }

  async forget() {
    await this.team.send(api.DeleteEventWebhookDocument, { id: this.id }).catch(() => {});
  }

  get tags() {
    return this.requests.flatMap(({ data }) => data.tag ?? []);
  }

  answerWith(status, rest = {}) {
    this.answer = () => ({ status, ...rest });
  }

  update(input) {
    return this.team.change(api.UpdateEventWebhookDocument, { id: this.id, input });
  }

  state(status?) {
    return this.team.get(api.EventWebhookDocument, { id: this.id, status });
  }

  /** Oldest first. */
  async log(status?) {
    return (await this.state(status)).deliveries.nodes.reverse();
  }

  async logShows(deliveries, options?) {
    await expect.poll(() => this.log(), options).toMatchObject(deliveries);
  }

  /** Waits until every event so far has been sent, or passed over. */
  async caughtUp() {
    const behind = `
      select from event_webhook as webhook join event_counter as counter using (workspace_id)
      where id = ? and (webhook.position < counter.position or exists (
        select from event_delivery where webhook_id = webhook.id and status = 'PENDING'))`;
    await expect.poll(async () => (await this.wake(), sql(behind, [this.id]))).toEqual([]);
  }

  /** Ends every pause before a next try. */
  async skipWait() {
    const past = `now() - interval '1 second'`;
    await sql(
      `update event_delivery set due_at = ${past} where webhook_id = ? and due_at is not null`,
      [this.id],
    );
    await sql('update event_webhook set rests_until = null where id = ?', [this.id]);
    await this.wake();
  }

  /** Spares the test the wait for a sweep. */
  async wake() {
    const ofWebhook =
      'select id as key, workspace_id as "workspaceId" from event_webhook where id = ?';
    const { jobs } = (await sharedServer()).services;
    for (const job of await sql(ofWebhook, [this.id])) jobs.wake('event-webhook', job);
  }
}

export async function tag(chat, ...tags) {
  for (const name of tags) await chat.team.change(api.AddTagDocument, { id: chat.id, tag: name });
}

export const ONLY_TAGS = { eventTypes: ['TagAdded'] };
