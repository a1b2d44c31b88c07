/** The scripted model, which stands in for a real one as agent, judge, copilot and summariser. */
import { z } from 'zod';
import { improvise } from './improvise.js';
import { judge } from './judge.js';
import { PAST_VISITS } from './past-visits.js';
import type { Exchange } from './scene.js';
import { SCENES } from './scenes.js';
import { STORY_EXCHANGES } from './story-lines.js';
import { advise, OFF_SCRIPT, reportResult, SCRIPTED_MARK, summarize } from './wording.js';

/** As much of a Chat Completions request as the script reads. */
export interface ChatRequest {
  messages: { role: string; content?: unknown }[];
  tools?: { function: { name: string } }[];
  response_format?: unknown;
  stream?: boolean;
}

export interface ModelAnswer {
  text?: string;
  call?: { name: string; arguments: string };
}

const EXCHANGES = [
  ...STORY_EXCHANGES,
  ...SCENES.flatMap(({ steps }) => steps),
  ...PAST_VISITS.flatMap(({ withAgent, comesBackFor = [] }) => [...withAgent, ...comesBackFor]),
].filter((step) => 'contact' in step);
const DRAFTS = EXCHANGES.flatMap(({ draft, secondDraft }) => [
  draft ?? [],
  secondDraft ?? [],
]).flat();

const verdictFormat = z.object({
  json_schema: z.object({ schema: z.object({ required: z.array(z.string()) }) }),
});

function says(text: string): ModelAnswer {
  return { text };
}

function textOf(message: ChatRequest['messages'][number] | undefined): string {
  return typeof message?.content === 'string' ? message.content : '';
}

/** The exchange's next call, or else its text. Undefined when it has nothing to say. */
function play(exchange: Exchange, request: ChatRequest): ModelAnswer | string | undefined {
  const { messages, tools = [] } = request;
  const { calls = [], draft, secondDraft = draft, mended } = exchange;
  const thisTurn = messages.slice(messages.findLastIndex(({ role }) => role === 'user'));
  const results = thisTurn.filter(({ role }) => role === 'tool').map(textOf);

  const next = calls[results.length];
  if (next) {
    const [name, args] = next;
    if (!tools.some((tool) => tool.function.name === name)) return undefined;
    return {
      call: { name, arguments: JSON.stringify(typeof args === 'function' ? args() : args) },
    };
  }
  const system = textOf(messages[0]);
  if (mended && system.includes(mended.by)) return mended.draft.text;
  const isRerun = system.includes('failed review');
  const written = isRerun ? secondDraft : draft;
  return written?.text ?? reportResult(calls.at(-1)?.[0] ?? '', results.at(-1) ?? '');
}

function answerFreely(line: string, request: ChatRequest): ModelAnswer {
  const [system = '', subject = ''] = request.messages.map(textOf);
  const isCopilot = system.includes('You are the copilot');
  const exchange = improvise(line);
  // Ready-made drafts are worded for a contact, so the copilot only looks things up.
  const answer = isCopilot && exchange.draft ? undefined : play(exchange, request);

  if (typeof answer === 'string') return says(`${answer}\n\n${SCRIPTED_MARK}`);
  return answer ?? says(isCopilot ? advise(subject.slice(subject.indexOf('\n'))) : OFF_SCRIPT);
}

export function answerFromScript(request: ChatRequest): ModelAnswer {
  const { messages, response_format } = request;
  const asked = textOf(messages.findLast(({ role }) => role === 'user'));

  const checks = verdictFormat.safeParse(response_format).data?.json_schema.schema.required;
  if (checks) return says(judge(checks, asked, DRAFTS));
  if (textOf(messages[0]).startsWith('Summarise')) return says(summarize(asked));

  // The engine adds a line when the contact has picked an option.
  const line = asked.replace(/\n\(.*\)$/, '');
  const scripted = EXCHANGES.find(({ contact }) => contact === line);
  const answer = scripted && play(scripted, request);
  if (answer === undefined) return answerFreely(line, request);
  return typeof answer === 'string' ? says(answer) : answer;
}
