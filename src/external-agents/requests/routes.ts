import type { z } from 'zod';
import type { Actor } from '../../workspaces/actor.js';
import { returnAnswer, reviewAnswer, screeningAnswer } from './answers.js';
import type { ExternalRequests } from './external-requests.js';
import { returnFields, reviewFields, screeningFields } from './fields.js';

export const REVIEWS_PATH = '/v1/reviews';
export const SCREENINGS_PATH = '/v1/screenings';
export const OPENAPI_PATH = '/v1/openapi.json';

export interface ExternalRoute {
  path: string;
  operationId: string;
  summary: string;
  request: z.ZodType;
  answer: z.ZodType;
  run(requests: ExternalRequests, actor: Actor, body: object): Promise<object>;
}

/** Each takes a POST. The server and the OpenAPI file are both made from this list. */
export const EXTERNAL_ROUTES: ExternalRoute[] = [
  {
    path: SCREENINGS_PATH,
    operationId: 'screeningRequest',
    summary: "Screen a contact's message before your agent reads it",
    request: screeningFields,
    answer: screeningAnswer,
    run: (requests, actor, body) => requests.screen(actor, body, []),
  },
  {
    path: REVIEWS_PATH,
    operationId: 'reviewRequest',
    summary: "Review your agent's reply before it is sent",
    request: reviewFields,
    answer: reviewAnswer,
    run: (requests, actor, body) => requests.review(actor, body, []),
  },
  {
    path: '/v1/returns',
    operationId: 'returnRequest',
    summary: "Give a contact's conversation back to your agent",
    request: returnFields,
    answer: returnAnswer,
    run: (requests, actor, body) => requests.returnToAgent(actor, body, []),
  },
];
