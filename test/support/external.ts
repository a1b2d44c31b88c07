import { Ajv2020 } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import { expect } from 'vitest';
import openApi from '../../schema/openapi.json';
import { Chat, setUpAgent } from './chat.js';
import { Client } from './client.js';
import * as api from './generated/graphql.js';

const ajv = addFormats(new Ajv2020());

function publishedSchema(path, status) {
  const listed = openApi.paths[path].post.responses[status];
  expect(listed, `${status} in the OpenAPI file`).toBeDefined();
  const response = listed.$ref ? openApi.components.responses[status] : listed;
  return response.content['application/json'].schema;
}

/** Posts to a REST route, and holds whatever comes back against the published OpenAPI file. */
export async function post(client, path, body, type = 'application/json') {
  const response = await fetch(client.url + path, {
    method: 'POST',
    headers: { 'content-type': type, ...client.credential },
    body: typeof body === 'string' ? body : JSON.stringify(body),
  });
  const answer = await response.json();
  ajv.validate(publishedSchema(path, response.status), answer);
  expect(ajv.errors).toBeNull();
  return { httpStatus: response.status, ...answer };
}

const overRest = (path) => async (key, input) => {
  const { httpStatus, ...answer } = await post(key, path, input);
  expect({ httpStatus, errors: answer.errors }).toEqual({ httpStatus: 200 });
  return answer;
};
const overGraphql = (document) => (key, input) => key.change(document, { input });

export const TRANSPORTS = {
  REST: {
    review: overRest('/v1/reviews'),
    screen: overRest('/v1/screenings'),
    giveBack: overRest('/v1/returns'),
  },
  GraphQL: {
    review: overGraphql(api.RequestReviewDocument),
    screen: overGraphql(api.RequestScreeningDocument),
    giveBack: overGraphql(api.RequestReturnDocument),
  },
};

/** An EXTERNAL agent with its own key, and what it asks about one contact. */
export async function setUpExternal(options = {}, transport = TRANSPORTS.REST) {
  const agent = { kind: 'EXTERNAL', ...options.agent };
  const { team, agentId, model } = await setUpAgent({ ...options, agent });
  const { secret } = await team.change(api.ReplaceExternalKeyDocument, { agentId });
  const key = new Client(team.url, secret);
  const contactId = 'cliente-7';
  return {
    team,
    agentId,
    model,
    key,
    review: (reply, fields) =>
      transport.review(key, { contactId, message: 'Qual o celular?', reply, ...fields }),
    screen: (message, fields) => transport.screen(key, { contactId, message, ...fields }),
    giveBack: () => transport.giveBack(key, { contactId }),
    /** The conversation that an answer names, as the team sees it. */
    chatOf: ({ conversationId }) => new Chat(team, team, agentId, conversationId, model),
  };
}
