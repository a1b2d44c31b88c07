import type { ChatRequest } from '../chat-request.js';
import { RefusedRequest } from '../errors.js';

type Support = 'always' | 'withoutReasoning' | 'never';

interface ReasoningFamily {
  prefix: RegExp;
  defaultEffort: 'none' | 'medium';
  temperature: Support;
  tools: Support;
}

// The first match wins. Where the service's behaviour is unconfirmed, the stricter reading is used.
const REASONING_FAMILIES: readonly ReasoningFamily[] = [
  {
    prefix: /^gpt-(5\.[5-9]|6)/,
    defaultEffort: 'medium',
    temperature: 'never',
    tools: 'withoutReasoning',
  },
  {
    prefix: /^gpt-5\.4/,
    defaultEffort: 'none',
    temperature: 'withoutReasoning',
    tools: 'withoutReasoning',
  },
  {
    prefix: /^gpt-5\.[12]/,
    defaultEffort: 'none',
    temperature: 'withoutReasoning',
    tools: 'always',
  },
  { prefix: /^(gpt-5|o\d)/, defaultEffort: 'medium', temperature: 'never', tools: 'always' },
];

/** Reasoning models refuse settings that older ones take. Any other model name takes them all. */
export function checkModelSettings(request: ChatRequest): void {
  const { model } = request;
  const family = REASONING_FAMILIES.find(({ prefix }) => prefix.test(model));
  if (!family) return;

  const effort = request.reasoning_effort ?? family.defaultEffort;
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

  if (request.tools && !allows(family.tools)) {
    throw new RefusedRequest(
      `Function tools with reasoning are not supported for ${model} in /v1/chat/completions. ` +
        "Set 'reasoning_effort' to 'none'.",
      { param: 'reasoning_effort' },
    );
  }
}
