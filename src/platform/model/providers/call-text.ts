import { escapeRegExp } from '../../text/text.js';

/** Found as `<name>` or `</name>`, with any namespace, suffix or attributes. */
const CALL_TAGS = [
  'tool_call',
  'tool_calls',
  'toolcall',
  'tool_use',
  'tool_code',
  'tool_name',
  'tool_response',
  'tool_result',
  'tool_output',
  'tool',
  'tools',
  'function',
  'functions',
  'function_call',
  'function_calls',
  'functioncall',
  'function_response',
  'function_result',
  'function_results',
  'start_function_call',
  'start_function_response',
  'longcat_tool_call',
  'use_mcp_tool',
  'invoke',
  'action',
  'parameter',
  'arg_key',
  'arg_value',
];

/** Found as `[NAME]` or `[/NAME]`. */
const BRACKET_TAGS = ['tool_calls', 'tool_call', 'tool_request', 'tool_results', 'call_id', 'args'];

/** Every way that a call can begin, other than with a bracket, a backtick or a tool's name. */
export const CALL_OPENINGS: readonly string[] = [
  'to=',
  'functions.',
  'tools.',
  'default_api',
  'print(',
  'functools',
  'tool_code',
  'tool_call',
  'function call',
  'call:',
  'action:',
  'action input:',
  '>>>',
  '✿',
];

const WORD_START = String.raw`(?<![\p{L}\p{N}_])`;
const NAMESPACE = String.raw`(?:[\w-]{1,20}:)?`;
// Bounded, so that a long run of white space is not read again from each of its characters.
const GAP = String.raw`\s{0,40}`;
const ARGUMENT = String.raw`[\p{L}_][\p{L}\p{N}_]{0,63}`;
const NAME_KEYS = 'name|tool|tool_name|function|function_name|action|recipient_name';

function jsonKey(names: string): string {
  return `["'](?:${names})["']${GAP}:${GAP}`;
}

function anyOf(patterns: readonly string[]): RegExp {
  return new RegExp(patterns.join('|'), 'iu');
}

const CALL_MARKUP = anyOf([
  // Any special token. Each new family brings its own, and no ordinary reply has one.
  String.raw`<[|｜][\p{L}/"]|< ?[|｜]{1,2} ?(?:DSML|tool)|<\w{1,40}\|>`,
  String.raw`</?${NAMESPACE}(?:${CALL_TAGS.join('|')})(?:[\s>=:/]|$)`,
  String.raw`\[/?(?:${BRACKET_TAGS.join('|')})(?:\](?!\(https?:)|:)`,
  '✿(?:FUNCTION|ARGS|RESULT)✿',
  '```(?:tool|function)_(?:code|calls?|outputs?|use)',
  String.raw`to=functions|${WORD_START}(?:default_api[.:]|functools ?\[|tool_code\n)`,
  String.raw`${WORD_START}(?:functions\.[\w-]{1,64}(?::\d|[({])|call:[\w-]{1,64}\{)`,
  String.raw`${WORD_START}action input:`,
  jsonKey('tool_calls?|tool_uses?|function_?call|action_input'),
  `${jsonKey('type')}["'](?:function|tool_use)`,
  // Cut off before the tool's name is complete.
  String.raw`\{${GAP}${jsonKey(NAME_KEYS)}(?:["'][\w.-]{0,64})?$`,
]);

const NAME_KEY = anyOf([jsonKey(NAME_KEYS)]);
const ARGUMENTS_KEY = anyOf([jsonKey('arguments|parameters|params|args|input|tool_input')]);

/**
 * Whether the text holds a tool call written as text, whole or cut off. Give it the result of
 * `withoutReasoning`: reasoning may rehearse a call, and any special token counts as markup.
 */
export function hasCallMarkup(text: string, toolNames: readonly string[]): boolean {
  return (
    CALL_MARKUP.test(text) ||
    (NAME_KEY.test(text) && ARGUMENTS_KEY.test(text)) ||
    endsInsideTag(text, toolNames) ||
    (toolNames.length > 0 && callOf(toolNames).test(text))
  );
}

function endsInsideTag(text: string, toolNames: readonly string[]): boolean {
  const [, bracket, start] = /([<[])\/?([\w-]{3,})$/.exec(text.trimEnd().slice(-70)) ?? [];
  if (start === undefined) return false;
  const names = bracket === '<' ? [...CALL_TAGS, ...toolNames] : BRACKET_TAGS;
  return names.some((name) => name.toLowerCase().startsWith(start.toLowerCase()));
}

/** A tool may be named with an ordinary word, so its name counts only beside a call's syntax. */
function callOf(toolNames: readonly string[]): RegExp {
  const names = toolNames.map(escapeRegExp).join('|');
  const name = `${WORD_START}(?:${names})`;
  return anyOf([
    String.raw`${name}\(${GAP}(?:[)"'{[]|${ARGUMENT} ?=|${ARGUMENT}:|(?:${ARGUMENT})?$)`,
    String.raw`${name} \(${ARGUMENT} ?= ?["']`,
    // Prose does not join words with an underscore, so any argument will do.
    String.raw`${name}(?<=[a-z]_\w{1,63})\(`,
    String.raw`${name}:?${GAP}(?:\x60{3}(?:json)?${GAP})?\{${GAP}(?:["'}]|${ARGUMENT} ?[:=]|$)`,
    String.raw`</?${NAMESPACE}(?:${names})(?:/?>|\s${ARGUMENT}=| />)`,
    String.raw`(?:${WORD_START}(?:to=|functions\.|call:|action: ?)|>>>)(?:${names})(?![\p{L}\p{N}_])`,
    String.raw`${jsonKey(NAME_KEYS)}["'](?:functions\.)?(?:${names})["']`,
    String.raw`\{${GAP}${jsonKey(names)}`,
  ]);
}
