/**
 * A graphql-ws server with no database, credentials or limits, as a process of its own. It has
 * Crivo's types, and hands each event that is posted to it straight to every subscriber.
 */
import { EventEmitter, on } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { buildSchema } from 'graphql';
import { useServer } from 'graphql-ws/use/ws';
import { WebSocketServer } from 'ws';

const schema = buildSchema(
  readFileSync(new URL('../../schema/schema.graphql', import.meta.url), 'utf8'),
);
const events = new EventEmitter().setMaxListeners(0);

const field = schema.getSubscriptionType().getFields().chatcenterEvents;
field.subscribe = () => on(events, 'event');
field.resolve = ([event]) => event;

const server = createServer({ keepAliveTimeout: 65_000 }, async (request, response) => {
  events.emit('event', await json(request));
  response.end();
});
useServer({ schema }, new WebSocketServer({ server, path: '/graphql' }));
server.listen(0, '127.0.0.1', () => console.log(`listening on ${server.address().port}`));
