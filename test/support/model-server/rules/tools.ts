import type { ChatRequest, ChatRequestTool } from '../chat-request.js';
import { RefusedRequest } from '../errors.js';
import { findStrictSchemaProblem } from './strict-schema.js';

export function checkTools(request: ChatRequest): void {
  const { tools, tool_choice: choice } = request;
  if (!tools) return checkNoToolOptions(request);

  tools.forEach(checkParameters);

  if (typeof choice !== 'object') return;
  const chosenName = choice.function.name;
  if (!tools.some((tool) => tool.function.name === chosenName)) {
    throw new RefusedRequest(`'tool_choice' names '${chosenName}', which is not in 'tools'.`, {
      param: 'tool_choice',
    });
  }
}

function checkNoToolOptions(request: ChatRequest): void {
  for (const param of ['tool_choice', 'parallel_tool_calls'] as const) {
    if (request[param] !== undefined) {
      throw new RefusedRequest(`'${param}' is only allowed when 'tools' are specified.`, { param });
    }
  }
}

function checkParameters(tool: ChatRequestTool, index: number): void {
  const problem = findParametersProblem(tool);
  if (!problem) return;

  throw new RefusedRequest(`Invalid schema for function '${tool.function.name}': ${problem}.`, {
    code: 'invalid_function_parameters',
    param: `tools[${index}].function.parameters`,
  });
}

function findParametersProblem(tool: ChatRequestTool): string | undefined {
  const { parameters, strict } = tool.function;
  if (!parameters) return undefined;
  if (parameters.type !== 'object') return "the root must have type 'object'";
  return strict ? findStrictSchemaProblem(parameters) : undefined;
}
