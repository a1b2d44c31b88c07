/**
 * How a request is worded for one model. Any server may sit at any address, so a dialect is learnt
 * from refusals: each one that names a part of the request moves that part to its next choice.
 */
import { APIError } from 'openai';
import type { ChatRequest, ReasoningEffort } from '../types.js';
import { complaintIn, toModelError } from './errors.js';

interface Route {
  api: 'chat' | 'responses';
  effort: ReasoningEffort | undefined;
}

export interface Dialect extends Route {
  format: 'json_schema' | 'json_object' | 'text';
  /** DeepSeek wants the field on what another model, or the team, wrote too. */
  needsReasoningContent: boolean;
  /** Gemini wants one on another model's calls too. */
  needsSignature: boolean;
  /** Some chat templates refuse two messages in a row from one role. */
  needsAlternation: boolean;
  /** Mistral refuses `stream_options`, and reports a stream's usage unasked. */
  needsPlainStream: boolean;
}

/** Nearly every model that reasons takes these. */
const NEAREST_EFFORT: Partial<Record<ReasoningEffort, ReasoningEffort>> = {
  NONE: 'LOW',
  MINIMAL: 'LOW',
  XHIGH: 'HIGH',
  MAX: 'HIGH',
};
const NEXT_FORMAT = { json_schema: 'json_object', json_object: 'text', text: undefined } as const;

const NEEDS = [
  ['needsReasoningContent', /reasoning_content/],
  ['needsSignature', /thought.?signature/i],
  ['needsAlternation', /must alternate|successive user/i],
  ['needsPlainStream', /stream_options/],
] as const;
const ABOUT_EFFORT = /reasoning[._ ]?effort|"reasoning"|thinking|think value/i;
const ABOUT_RESPONSES = /v1\/responses|Responses API/i;

export function firstDialect(effort: ReasoningEffort | undefined): Dialect {
  return {
    api: 'chat',
    effort,
    format: 'json_schema',
    needsReasoningContent: false,
    needsSignature: false,
    needsAlternation: false,
    needsPlainStream: false,
  };
}

/** Those that keep the effort asked for come first. */
function routesFor(asked: ReasoningEffort | undefined, hasTools: boolean): Route[] {
  const nearest = asked && NEAREST_EFFORT[asked];
  const efforts = [asked, nearest].filter((effort) => effort !== undefined);
  return [
    ...efforts.flatMap((effort): Route[] => [
      { api: 'chat', effort },
      { api: 'responses', effort },
    ]),
    { api: 'chat', effort: undefined },
    // OpenAI's later models take tools here only with reasoning off, and the latest not even then.
    ...(hasTools && asked !== 'NONE' ? [{ api: 'chat', effort: 'NONE' } as const] : []),
    { api: 'responses', effort: undefined },
  ];
}

/** The dialects to try for one request. */
export class DialectSearch {
  private readonly hasTools: boolean;
  private readonly routes: Route[];
  private isResponsesNamed = false;

  constructor(
    private readonly request: ChatRequest,
    effort: ReasoningEffort | undefined,
  ) {
    this.hasTools = (request.tools ?? []).length > 0;
    this.routes = routesFor(effort, this.hasTools);
  }

  /** Undefined when no other wording could mend this error. */
  after(error: unknown, refused: Dialect): Dialect | undefined {
    if (!(error instanceof APIError)) return undefined;
    const complaint = complaintIn(error as APIError);
    // A template's refusal comes as a 500 from llama.cpp.
    const need = NEEDS.find(([name, sign]) => !refused[name] && sign.test(complaint))?.[0];
    if (need) return { ...refused, [need]: true };

    const { kind } = toModelError(error);
    if (kind !== 'bad_request' && kind !== 'not_found') return undefined;
    const namesResponses = refused.api === 'chat' && ABOUT_RESPONSES.test(complaint);
    const lacksResponses = refused.api === 'responses' && kind === 'not_found';
    this.isResponsesNamed ||= namesResponses;
    if (namesResponses || lacksResponses || ABOUT_EFFORT.test(complaint)) {
      const route = this.routeAfter(refused);
      return route && { ...refused, ...route };
    }
    return kind === 'bad_request' ? this.plainer(refused) : undefined;
  }

  private routeAfter({ api, effort }: Route): Route | undefined {
    const place = this.routes.findIndex((route) => route.api === api && route.effort === effort);
    const later = this.routes.slice(place + 1);
    const likely = later.find((route) => route.api === 'chat' || this.isResponsesNamed);
    return likely ?? (this.hasTools ? later.at(-1) : undefined);
  }

  /** Servers refuse a format or an effort in words of their own, so any other refusal may be one. */
  private plainer(refused: Dialect): Dialect | undefined {
    const format = this.request.format && NEXT_FORMAT[refused.format];
    if (format) return { ...refused, format };
    if (refused.effort === undefined || this.hasTools) return undefined;
    return { ...refused, effort: undefined };
  }
}
