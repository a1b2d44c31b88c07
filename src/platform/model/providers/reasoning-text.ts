import { hasCallMarkup } from './call-text.js';

type Role =
  | 'OPEN' // Starts a reasoning block.
  | 'CLOSE' // Ends the block of the same name, whose opening tag may have been in the prompt.
  | 'CLOSE_IF_OPEN' // Ends the block of the same name, and is ordinary text anywhere else.
  | 'FINAL' // Starts the answer, and ends any block.
  | 'WRAPPER' // Starts the answer, but ends no block, since reasoning often mentions it.
  | 'CALL' // Starts a call, which has to stay in the text to be noticed.
  | 'MESSAGE_END' // Ends one of the several messages in a turn.
  | 'TURN_START'
  | 'TURN_END'
  | 'DROP'
  | 'KEEP';

export interface Marker {
  role: Role;
  /** Pairs a closing marker with its opening one. */
  name: string;
  text: string;
  start: number;
  end: number;
}

/** The name of blocks that are set apart by a header instead of a pair of tags. */
const CHANNEL = 'channel';
const BETWEEN_MESSAGES = 'between messages';

// Names in one entry close each other, because models mix them up.
const REASONING_TAGS = [
  'think|thinking|thoughts?|thought_process|thinking_process|think_fast|think_faster',
  'reasoning|reason|chain_of_thought',
  'reflection',
  'scratch_?pad',
  'analysis',
  '(?:inner_|internal_)?monologue',
  'pensamentos?|racioc[ií]nio',
];
const ANSWER_TAGS = 'answer|final_answer|response|final|output|reply|resposta';

// Each list holds the names of tokens written as `<|name|>`.
const TURN_END_TOKENS =
  'im_end|eot_id|eom_id|eot|eos|endoftext|end_of_(?:text|turn|msg|turn_token)|endofturn|return|' +
  'end▁of▁sentence|assistant_end|role_end|content_model_end_sampling|' +
  'user|system|user_start|im_user|user_token|message_user';
const DROPPED_TOKENS =
  'begin_of_text|startoftext|begin▁of▁sentence|(?:begin|end)_of_(?:box|solution)|' +
  'end_response|end_text|message_model';

const ROLE_HEADER = String.raw`(?:<\|(?:im_start|start|start_header_id|start_of_role|header_start)\|>|<start_of_turn>|<\|turn>)`;
const ROLE_HEADER_END = String.raw`(?:<\|(?:end_header_id|end_of_role|header_end|im_sep)\|>)?`;
const NAMESPACE = String.raw`(?:[\w-]{1,20}:)?`;
const SUFFIX = String.raw`(?::\w{1,20})?`;
// A tag still counts when the model forgets its `>`, or is cut off before it.
const TAG_END = String.raw`(?:\s[^<>]*(?:>|$)|>|(?=\n)|$)`;

function token(names: string): string {
  return `<[|｜](?:${names})[|｜]>`;
}

/** A tag in each kind of bracket that models use. */
function tag(names: string, slash: '' | '/'): string {
  return [
    `<${slash}${NAMESPACE}(?:${names})${SUFFIX}${TAG_END}`,
    `< ?${slash} ?(?:${names}) ?>`,
    token(`${slash}(?:${names})`),
    `◁${slash}(?:${names})▷`,
    String.raw`\[${slash}(?:${names})\](?!\(https?:)`,
  ].join('|');
}

/** Where two patterns match at the same place, the earlier one wins. None may capture. */
const MARKERS: readonly (readonly [role: Role, pattern: string, name?: string])[] = [
  ['DROP', `<${NAMESPACE}(?:${REASONING_TAGS.join('|')}) ?/>`],
  ...REASONING_TAGS.flatMap((names) => [
    ['OPEN', tag(names, ''), names] as const,
    ['CLOSE', tag(names, '/'), names] as const,
  ]),
  ['WRAPPER', `<${NAMESPACE}(?:${ANSWER_TAGS})(?:\\s[^<>]*)?>|${token('begin_of_solution')}`],
  ['DROP', `</${NAMESPACE}(?:${ANSWER_TAGS})>`],

  // Cohere, Apertus and others with a token for each end.
  ['OPEN', token('start_thinking|inner_prefix|begin_of_thought|think_start'), 'token'],
  ['CLOSE', token('end_thinking|inner_suffix|end_of_thought|think_end'), 'token'],
  ['FINAL', token('start_response|start_text')],

  // Kimi K3.
  ['OPEN', String.raw`<\|open\|>think<\|sep\|>`, 'kimi'],
  ['CLOSE', String.raw`<\|close\|>think<\|sep\|>`, 'kimi'],
  ['FINAL', String.raw`<\|open\|>response<\|sep\|>`],
  ['DROP', String.raw`<\|close\|>(?:response|message)<\|sep\|>`],

  // Gemma. A server that strips special tokens leaves only the channel's name.
  ['OPEN', String.raw`<\|channel>|^\s*thought\n`, 'gemma'],
  ['CLOSE', String.raw`<channel\|>`, 'gemma'],

  // Harmony, with and without its special tokens, then Muse and Inkling, which resemble it.
  ['OPEN', String.raw`<\|channel\|>(?:analysis|commentary)(?:<\|message\|>)?`, CHANNEL],
  ['FINAL', String.raw`<\|channel\|>final(?: ?<\|constrain\|>\w{1,20})?<\|message\|>`],
  ['OPEN', String.raw`^\s*analysis(?=[a-z])|assistant(?:analysis|commentary)`, CHANNEL],
  ['FINAL', 'assistantfinal'],
  ['OPEN', String.raw`to=self<\|message\|>|${token('content_thinking')}`, CHANNEL],
  ['FINAL', String.raw`to=user<\|message\|>|${token('content_text')}`],
  ['CALL', String.raw`to=functions\.|${token('content_invoke_tool_json')}`],
  ['DROP', String.raw`<\|start\|>assistant(?= to=|<\|channel\|>)`],
  ['MESSAGE_END', token('end|eom|end_message')],

  // Granite 3.2, Apriel, Qwen and ReAct, which use words.
  ['OPEN', String.raw`here(?: is|'s| are) my (?:thought process|reasoning steps):`, CHANNEL],
  ['OPEN', String.raw`^\s*(?:thought|thinking process):`, CHANNEL],
  ['CLOSE_IF_OPEN', String.raw`here(?: is|'s) my response:|(?<=\n)final answer:`, CHANNEL],
  ['FINAL', String.raw`\[begin final response\]`],
  ['DROP', String.raw`\[end final response\]`],
  ['CALL', String.raw`(?<=\n)action:`],

  ['OPEN', '```(?:think|thinking|thoughts?|reasoning)\\n', 'fence'],
  ['CLOSE_IF_OPEN', '```(?!\\w)', 'fence'],

  // `<s>` and `</s>` bound a turn, but they also strike out an old price.
  ['KEEP', String.raw`(?<!^)<s>[^<\n]{1,200}</s>|<s>[^<\n]{1,200}</s>(?=\s*[^\s<[])`],
  ['DROP', `^<s>|<bos>|${token(DROPPED_TOKENS)}`],
  ['TURN_START', `${ROLE_HEADER}(?:assistant|model)${ROLE_HEADER_END}`],
  ['TURN_START', token('assistant|assistant_start')],
  ['TURN_END', `${ROLE_HEADER}(?:user|system|developer)|${token(TURN_END_TOKENS)}`],
  ['TURN_END', String.raw`</s>|<eos>|<end_of_turn>|<turn\|>|<seed:eos>|\[e~\[|\[/?inst\]`],
  ['TURN_END', String.raw`\[\|endofturn\|\]`],
];

const ANY_MARKER = new RegExp(MARKERS.map(([, pattern]) => `(${pattern})`).join('|'), 'gi');

/** The markers of reasoning and of turns in the text, in order. */
export function* markersIn(text: string): Generator<Marker, undefined> {
  for (let start = 0; ;) {
    // Set on every round, because the expression is shared and this function pauses.
    ANY_MARKER.lastIndex = start;
    const match = ANY_MARKER.exec(text);
    if (!match) return;
    start = ANY_MARKER.lastIndex;
    const [role, , name = ''] = MARKERS[match.indexOf(match[0], 1) - 1] ?? ['KEEP'];
    yield { role, name, text: match[0], start: match.index, end: start };
  }
}

/** Whether the marker ends the open reasoning block of that name. */
export function endsBlock({ role, name }: Marker, block: string): boolean {
  if (role === 'CLOSE' || role === 'CLOSE_IF_OPEN') return name === block;
  if (role === 'MESSAGE_END') return block === CHANNEL;
  if (role === 'CALL') return block === CHANNEL || block === BETWEEN_MESSAGES;
  return role === 'FINAL';
}

/** Too loose for a marker: a reply may well hold `<plano>`. With its closing tag, it is no accident. */
const CLOSES_REASONING =
  /<\/(details|[\w-]{0,20}(?:think|thought|reason|reflex|plan|pens[ae]|racioc|an[aá]l[iy]s)[\p{L}_-]{0,20})>/iu;

function withUsualTags(text: string): string {
  const name = CLOSES_REASONING.exec(text)?.[1];
  if (name === undefined || markersIn(`</${name}>`).next().value) return text;
  return text.replace(new RegExp(`<(/?)${name}(?:\\s[^<>]*)?>`, 'gi'), '<$1think>');
}

/**
 * The answer alone, which is empty when the model only reasoned. Text without markers is returned
 * as it came. Calls written as text and unknown special tokens stay, for `hasCallMarkup` to find.
 */
export function withoutReasoning(written: string): string {
  const text = withUsualTags(written);
  let answer = '';
  let position = 0;
  let block: string | null = null;
  let hasAnswerStarted = false;
  let hasText = false;
  const markers = markersIn(text);

  for (const marker of markers) {
    const { role } = marker;
    if (block !== null) {
      if (!endsBlock(marker, block)) continue;
      block = null;
      position = role === 'CALL' ? marker.start : marker.end;
      if (role !== 'FINAL') continue;
    } else {
      if (role === 'KEEP' || role === 'CALL' || role === 'CLOSE_IF_OPEN') continue;
      const before = text.slice(position, marker.start);
      answer += before;
      hasText ||= before.trim() !== '';
      position = marker.end;
    }

    const startsAnotherTurn = role === 'TURN_START' || (role === 'FINAL' && hasAnswerStarted);
    if (role === 'TURN_END' || (startsAnotherTurn && hasText)) {
      // A closing tag next means that this token was only quoted, in the middle of reasoning.
      return markers.next().value?.role === 'CLOSE' ? '' : answer.trim();
    }
    if (role === 'OPEN') block = marker.name;
    // What follows a message is hidden until a header says that it is the answer or a call.
    if (role === 'MESSAGE_END') block = BETWEEN_MESSAGES;
    if (role === 'CLOSE') [answer, hasText, hasAnswerStarted] = ['', false, false];
    if ((role === 'FINAL' || role === 'WRAPPER') && !hasAnswerStarted) {
      hasAnswerStarted = true;
      // Hiding a call would let the answer report an action that never ran.
      if (!hasCallMarkup(answer, [])) [answer, hasText] = ['', false];
    }
  }

  if (position === 0) return text;
  return (block === null ? answer + text.slice(position) : answer).trim();
}
