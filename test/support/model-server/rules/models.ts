import { EFFORTS, type ChatRequest } from '../chat-request.js';
import { RefusedRequest } from '../errors.js';

type Support = 'always' | 'withoutReasoning' | 'never';

interface ReasoningFamily {
  prefix: RegExp;
  efforts: readonly string[];
  defaultEffort: 'none' | 'medium';
  temperature: Support;
  tools: Support;
}

const USUAL_EFFORTS = ['low', 'medium', 'high'];
const WITHOUT_REASONING = /^(gpt-[34]|chatgpt-)/;

// The first match wins. Where the service's behaviour is unconfirmed, the stricter reading is used.
const REASONING_FAMILIES: readonly ReasoningFamily[] = [
  {
    prefix: /^gpt-6-astra/,
    efforts: [...USUAL_EFFORTS, 'xhigh'],
    defaultEffort: 'medium',
    temperature: 'never',
    tools: 'never',
  },
  {
    prefix: /^gpt-(5\.[5-9]|6)/,
    efforts: ['none', ...USUAL_EFFORTS, 'xhigh'],
    defaultEffort: 'medium',
    temperature: 'never',
    tools: 'withoutReasoning',
  },
  {
    prefix: /^gpt-5\.4/,
    efforts: ['none', ...USUAL_EFFORTS, 'xhigh'],
    defaultEffort: 'none',
    temperature: 'withoutReasoning',
    tools: 'withoutReasoning',
  },
  {
    prefix: /^gpt-5\.[12]/,
    efforts: ['none', ...USUAL_EFFORTS],
    defaultEffort: 'none',
    temperature: 'withoutReasoning',
    tools: 'always',
  },
  {
    prefix: /^gpt-5/,
    efforts: ['minimal', ...USUAL_EFFORTS],
    defaultEffort: 'medium',
    temperature: 'never',
    tools: 'always',
  },
  {
    prefix: /^o\d/,
    efforts: USUAL_EFFORTS,
    defaultEffort: 'medium',
    temperature: 'never',
    tools: 'always',
  },
];

function familyOf(model: string): ReasoningFamily | undefined {
  return REASONING_FAMILIES.find(({ prefix }) => prefix.test(model));
}

export function effortOf({ model, reasoning_effort }: ChatRequest): string {
  return reasoning_effort ?? familyOf(model)?.defaultEffort ?? 'none';
}

export function checkEffort(
  { reasoning_effort: effort }: ChatRequest,
  efforts: readonly string[],
  param = 'reasoning_effort',
): void {
  if (effort === undefined || efforts.includes(effort)) return;
  if (efforts.length === 0) {
    throw new RefusedRequest(
      `Unsupported parameter: '${param}' is not supported with this model.`,
      {
        code: 'unsupported_parameter',
        param,
      },
    );
  }
  const list = new Intl.ListFormat('en').format(efforts.map((value) => `'${value}'`));
  throw new RefusedRequest(
    `Unsupported value: '${param}' does not support '${effort}' with this model. ` +
      `Supported values are: ${list}.`,
    { code: 'unsupported_value', param },
  );
}

/** Each of OpenAI's families refuses some settings. A name from none of them takes them all. */
export function checkModelSettings(request: ChatRequest, api: 'chat' | 'responses'): void {
  const { model } = request;
  const family = familyOf(model);
  const efforts = family?.efforts ?? (WITHOUT_REASONING.test(model) ? [] : EFFORTS);
  if (api === 'chat') checkEffort(request, efforts);
  else
    checkEffort(request, /^gpt-6/.test(model) ? [...efforts, 'max'] : efforts, 'reasoning.effort');
  if (!family) return;

  const effort = effortOf(request);
  const allows = (support: Support): boolean =>
    support === 'always' || (support === 'withoutReasoning' && effort === 'none');

  if (typeof request.max_tokens === 'number') {
    throw new RefusedRequest(
      `'max_tokens' is not supported with ${model}. Use 'max_completion_tokens' instead.`,
      { code: 'unsupported_parameter', param: 'max_tokens' },
    );
  }

  if ((request.temperature ?? 1) !== 1 && !allows(family.temperature)) {
    throw new RefusedRequest(`Only the default 'temperature' (1) is supported with ${model}.`, {
      code: 'unsupported_value',
      param: 'temperature',
    });
  }

  // The advice to use 'none' is given even by a model that refuses 'none'.
  if (api === 'chat' && request.tools && !allows(family.tools)) {
    throw new RefusedRequest(
      `Function tools with reasoning_effort are not supported for ${model} in ` +
        '/v1/chat/completions. To use function tools, use /v1/responses or set ' +
        "reasoning_effort to 'none'.",
      { param: 'reasoning_effort' },
    );
  }
}
