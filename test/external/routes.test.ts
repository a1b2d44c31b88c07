import { describe, expect, it } from 'vitest';
import openApi from '../../schema/openapi.json';
import { Client } from '../support/client.js';
import { post, setUpExternal } from '../support/external.js';
import * as api from '../support/generated/graphql.js';
import { newAgent, newKey } from '../support/workspace.js';

const BODY = { contactId: '7', message: 'Oi', reply: 'Olá!' };

async function refusal(client, body = BODY, type?) {
  const { httpStatus, errors } = await post(client, '/v1/reviews', body, type);
  return [httpStatus, errors?.[0].extensions.field?.join('.')].filter(Boolean).join(' ');
}

describe('the REST routes', () => {
  it('serve the OpenAPI file that is committed', async () => {
    const { team } = await setUpExternal();

    expect(await (await fetch(`${team.url}/v1/openapi.json`)).json()).toEqual(openApi);
  });

  it('refuse whoever may not ask for reviews', async () => {
    const { team, agentId } = await setUpExternal();
    const reader = await newKey(team, ['CONVERSATIONS_READ']);
    const partner = await newKey(team, ['REVIEWS_REQUEST'], { agentId, persistedOnly: true });

    expect(await refusal(new Client(team.url))).toBe('401');
    expect(await refusal(new Client(team.url, 'crivo_key_wrong'))).toBe('401');
    expect(await refusal(reader)).toBe('403');
    expect(await refusal(partner)).toBe('403');
  });

  it('reach only the external agents of the key', async () => {
    const { team, agentId, key } = await setUpExternal();
    const sibling = await newAgent(team, { kind: 'EXTERNAL' });
    const stranger = await setUpExternal();

    expect(await refusal(team, { ...BODY, agentId })).toBe('200');
    expect(await refusal(team)).toBe('400 agentId');
    expect(await refusal(team, { ...BODY, agentId: await newAgent(team) })).toBe('400 agentId');
    expect(await refusal(key, { ...BODY, agentId: sibling })).toBe('404 agentId');
    expect(await refusal(stranger.team, { ...BODY, agentId })).toBe('404 agentId');
  });

  it('name the field that is wrong', async () => {
    const { key, review } = await setUpExternal({ enforce: ['OUTPUT_PHONE'] });
    const sent = await review('Olá!', { contactId: '7' });
    const ofAnother = await review('É (11) 98765-4321.', { contactId: '8' });

    expect(await refusal(key, { ...BODY, reply: ' ' })).toBe('400 reply');
    expect(await refusal(key, { ...BODY, contactId: undefined })).toBe('400 contactId');
    expect(await refusal(key, { ...BODY, reply: 'a\u0000b' })).toBe('400 reply');
    expect(await refusal(key, { ...BODY, reply: 'a'.repeat(65_537) })).toBe('413 reply');
    expect(await refusal(key, { ...BODY, history: [{ role: 'bot', text: 'x' }] })).toBe(
      '400 history.0.role',
    );
    expect(await refusal(key, { ...BODY, previousReviewId: sent.reviewId })).toBe(
      '400 previousReviewId',
    );
    expect(await refusal(key, { ...BODY, previousReviewId: ofAnother.reviewId })).toBe(
      '404 previousReviewId',
    );
    const { errors } = await post(key, '/v1/reviews', { ...BODY, previousReviewID: 'x' });
    expect(JSON.stringify(errors)).toContain('previousReviewID');
  });

  it('refuse a body that is broken, of another type or too large', async () => {
    const { key } = await setUpExternal();

    expect(await refusal(key, '{"contactId":')).toBe('400');
    expect(await refusal(key, '[]')).toBe('400');
    expect(await refusal(key, 'Oi', 'text/plain')).toBe('400');
    expect(await refusal(key, { ...BODY, sources: ['a'.repeat(1_100_000)] })).toBe('413');
  });

  it('take null and empty text for an optional field', async () => {
    const { key } = await setUpExternal();

    expect(
      await refusal(key, { ...BODY, previousReviewId: null, idempotencyKey: '', history: null }),
    ).toBe('200');
  });
});

describe("an external agent's key", () => {
  it('stops when it is replaced', async () => {
    const { team, agentId, key } = await setUpExternal();

    const { secret } = await team.change(api.ReplaceExternalKeyDocument, { agentId });

    expect(await refusal(key)).toBe('401');
    expect(await refusal(new Client(team.url, secret))).toBe('200');
  });

  it('reads no conversation and no setup', async () => {
    const { agentId, key } = await setUpExternal();

    expect(await key.errorCode(api.ConversationsDocument)).toBe('FORBIDDEN');
    expect(await key.errorCode(api.ExternalSetupDocument, { id: agentId })).toBe('FORBIDDEN');
  });

  it('is not made for a hosted agent, which has no setup', async () => {
    const { team } = await setUpExternal();
    const agentId = await newAgent(team);

    expect(await team.problems(api.ReplaceExternalKeyDocument, { agentId })).toEqual([
      'INVALID agentId',
    ]);
    expect(await team.get(api.ExternalSetupDocument, { id: agentId })).toEqual({
      externalSetup: null,
    });
  });
});
