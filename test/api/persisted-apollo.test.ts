import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { ApolloClient, ApolloLink, gql, HttpLink, InMemoryCache } from '@apollo/client';
import { createFragmentRegistry } from '@apollo/client/cache';
import { PersistedQueryLink } from '@apollo/client/link/persisted-queries';
import { GraphQLWsLink } from '@apollo/client/link/subscriptions';
import { generatePersistedQueryManifest } from '@apollo/generate-persisted-query-manifest';
import {
  generatePersistedQueryIdsAtRuntime,
  generatePersistedQueryIdsFromManifest,
} from '@apollo/persisted-query-lists';
import { getIntrospectionQuery } from 'graphql';
import { createClient } from 'graphql-ws';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import WebSocket from 'ws';
import { Permission } from '../../src/workspaces/actor.js';
import { setUpAgent } from '../support/chat.js';
import * as api from '../support/generated/graphql.js';
import { says } from '../support/model.js';
import { manifestOf, newPartner } from '../support/partner.js';
import { newWorkspace } from '../support/workspace.js';

const FOLDER = 'schema/partner';
const read = (file) => readFileSync(`${FOLDER}/${file}`, 'utf8');
const MANIFEST = JSON.parse(read('manifest.json'));
const possibleTypes = JSON.parse(read('possible-types.json'));
const operation = (name) => gql(read(`${name}.graphql`));

const sha256 = (text) => createHash('sha256').update(text).digest('hex');
const ID_SOURCES = {
  'ids from the manifest': generatePersistedQueryIdsFromManifest({ loadManifest: () => MANIFEST }),
  'ids worked out at run time': generatePersistedQueryIdsAtRuntime({ sha256 }),
  'automatic persisted queries, over GET': { sha256, useGETForHashedQueries: true },
};

function socketLink({ url, credential }) {
  // Apollo's link reads this global on every error, and Node 20 has none.
  vi.stubGlobal('WebSocket', WebSocket);
  onTestFinished(() => void vi.unstubAllGlobals());
  const client = createClient({
    url: `${url.replace('http', 'ws')}/graphql`,
    connectionParams: credential,
  });
  onTestFinished(() => client.dispose());
  return new GraphQLWsLink(client);
}

function httpLink({ url, credential }, options = {}) {
  return new HttpLink({ uri: `${url}/graphql`, headers: credential, ...options });
}

function apolloClient(link) {
  const fragments = createFragmentRegistry(operation('fragments'));
  const typePolicies = { Event: { keyFields: ['cursor'] } };
  const cache = new InMemoryCache({ fragments, possibleTypes, typePolicies });
  return new ApolloClient({ link, cache });
}

describe('the starter set', () => {
  it("has the manifest that Apollo's generator makes of it (npm run schema)", async () => {
    const documents = `${FOLDER}/*.graphql`;
    expect(MANIFEST).toEqual(await generatePersistedQueryManifest({ documents }));
  });

  it.each(Object.keys(ID_SOURCES))('runs whole in Apollo Client, with %s', async (source) => {
    const { team, agentId } = await setUpAgent({ model: [says('Abrimos às 9h.')] });
    const permissions = ['CONVERSATIONS_READ', 'CONVERSATIONS_WRITE'];
    const partner = await newPartner(team, MANIFEST, permissions, { agentId });
    const client = apolloClient(
      ApolloLink.split(
        ({ operationType }) => operationType === 'subscription',
        socketLink(partner),
        new PersistedQueryLink(ID_SOURCES[source]).concat(httpLink(partner)),
      ),
    );

    const used = new Set(['fragments']);
    const use = (name) => (used.add(name), operation(name));
    const rootOf = ({ data }) => Object.values(data)[0];
    const query = async (name, variables?) =>
      rootOf(await client.query({ query: use(name), variables }));
    const mutate = async (name, variables) => {
      const payload = rootOf(await client.mutate({ mutation: use(name), variables }));
      expect(payload.userErrors).toEqual([]);
      return payload;
    };
    const follow = (name, variables) => {
      const texts = [];
      const subscription = client
        .subscribe({ query: use(name), variables })
        .subscribe((result) => texts.push(result.error ?? rootOf(result).message?.text));
      onTestFinished(() => subscription.unsubscribe());
      return () => texts.filter(Boolean);
    };

    const after = await query('event-cursor');
    const contact = { externalId: 'cliente-7' };
    const { id } = (await mutate('conversation-start', { agentId, contact })).conversation;
    const feeds = [
      follow('chatcenter-events', { after }),
      follow('conversation-events', { conversationId: id, after }),
    ];
    const saying = (text) => ({ conversationId: id, input: { text } });
    const { replies } = await mutate('message-send', { ...saying('Que horas abre?'), wait: true });
    await mutate('team-message-send', saying('Posso ajudar?'));
    await mutate('conversation-add-tag', { id, tag: 'Lead' });
    await mutate('conversation-add-tag', { id, tag: 'Engano' });
    await mutate('conversation-remove-tag', { id, tag: 'Engano' });
    await mutate('conversation-set-status', { id, status: 'RESOLVED' });

    const said = ['Que horas abre?', 'Abrimos às 9h.', 'Posso ajudar?'];
    expect(replies).toMatchObject([{ text: 'Abrimos às 9h.' }]);
    expect((await query('conversations')).nodes).toMatchObject([
      { id, status: 'RESOLVED', tags: ['Lead'], contact },
    ]);
    const { messages } = await query('conversation', { id });
    expect(messages.nodes.map(({ text }) => text)).toEqual(said);
    for (const feed of feeds) await expect.poll(feed).toEqual(said);

    const files = readdirSync(FOLDER).filter((file) => file.endsWith('.graphql'));
    expect([...used].map((name) => `${name}.graphql`).sort()).toEqual(files.sort());
  });
});

describe("Apollo Client with a partner's key", () => {
  it('sends one request, with no text, for an operation of its manifest', async () => {
    const partner = await newPartner(await newWorkspace(), MANIFEST);
    const bodies = [];
    const recording = (uri, options) => (
      bodies.push(JSON.parse(options.body)),
      fetch(uri, options)
    );
    const link = new PersistedQueryLink(ID_SOURCES['ids from the manifest']);

    const client = apolloClient(link.concat(httpLink(partner, { fetch: recording })));
    const { data } = await client.query({ query: operation('conversations') });

    expect(data.conversations.nodes).toEqual([]);
    expect(bodies.map((body) => body.query)).toEqual([undefined]);
  });

  it.each([
    ['HTTP', httpLink],
    ['WebSocket', socketLink],
  ])('over %s, is refused other documents, the schema and registering', async (_name, linkTo) => {
    const admin = await newWorkspace();
    const partner = await newPartner(admin, MANIFEST, Object.values(Permission));
    const client = apolloClient(new PersistedQueryLink({ sha256 }).concat(linkTo(partner)));
    const other = 'query Agents { agents { nodes { instructions } } }';
    const variables = { apiKeyId: partner.id, manifest: manifestOf(other) };
    const attempts = [
      () => client.mutate({ mutation: api.RegisterOperationsDocument, variables }),
      () => client.query({ query: gql(other) }),
      () => client.query({ query: gql(getIntrospectionQuery()) }),
    ];

    // Twice, since the link's second request is what registers a document with other servers.
    for (const attempt of [...attempts, ...attempts]) {
      const error = await attempt().catch((thrown) => thrown);
      expect(error.bodyText ?? error.message).toContain('only the operations registered for it');
    }
    expect((await client.query({ query: operation('event-cursor') })).data).toHaveProperty(
      'eventCursor',
    );
    const { nodes } = await admin.get(api.PersistedOperationsDocument, variables);
    expect(nodes).toHaveLength(MANIFEST.operations.length);
  });
});
