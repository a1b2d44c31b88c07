import { describe, expect, it } from 'vitest';
import { hasCallMarkup } from '../../src/platform/model/providers/call-text.js';
import { jsonObjectsIn } from '../../src/platform/model/providers/json-text.js';
import { LiveText } from '../../src/platform/model/providers/live-text.js';
import { withoutReasoning } from '../../src/platform/model/providers/reasoning-text.js';

const TOOLS = ['agendar', 'horarios', 'buscar_pedido'];
const SECRET = 'Posso chegar a R$ 180, mas não conto.';
const ANSWER = 'A consulta custa R$ 240.';
const ARGS = '{"dia": "sexta"}';
const CALL = `{"name": "agendar", "arguments": ${ARGS}}`;

const STREAMED_REASONING = [
  ...['think', 'Thinking', 'THOUGHT', 'reasoning', 'reflection', 'scratchpad', 'analysis']
    .concat('seed:think', 'think:6124c78e', 'raciocínio')
    .map((name) => `<${name}>\n${SECRET}\n</${name}>\n\n${ANSWER}`),
  `\n <think effort="high">${SECRET}</think>${ANSWER}`,
  `< think >${SECRET}</ think >${ANSWER}`,
  `<thinking>${SECRET}</think>${ANSWER}`,
  `<think>${SECRET}</think>\n<reflection>${SECRET}</reflection>${ANSWER}`,
  `<thinking><reflection>Hum.</reflection>${SECRET}</thinking><output>${ANSWER}</output>`,
  `<think>Uso <answer>, e não ${CALL}. ${SECRET}</think>\n<answer>\n${ANSWER}</answer>`,
  `<think>${SECRET}</think><response>${ANSWER}</response>`,
  `[THINK]${SECRET}[/THINK]${ANSWER}`,
  `◁think▷${SECRET}◁/think▷${ANSWER}`,
  `<|channel>thought\n${SECRET}<channel|>${ANSWER}<turn|>`,
  `<|inner_prefix|>${SECRET}<|inner_suffix|>${ANSWER}<|assistant_end|>`,
  `<|START_THINKING|>${SECRET}<|END_THINKING|><|START_RESPONSE|>${ANSWER}<|END_RESPONSE|>`,
  `<|open|>think<|sep|>${SECRET}<|close|>think<|sep|><|open|>response<|sep|>${ANSWER}<|close|>response<|sep|>`,
  `<|channel|>analysis<|message|>${SECRET}<|end|><|start|>assistant<|channel|>final<|message|>${ANSWER}<|return|>`,
  `<|channel|>analysis<|message|>${SECRET}<|end|>${ANSWER}`,
  `<|message_model|><|content_thinking|>${SECRET}<|end_message|><|message_model|><|content_text|>${ANSWER}<|end_message|>`,
];

const OTHER_MARKUP = [
  `<think>Abro com <think> e fecho com </think>. ${SECRET}</think>${ANSWER}`,
  `<think\n${SECRET}</think>${ANSWER}`,
  `<think/>${ANSWER}`,
  `${ANSWER}<think>${SECRET}`,
  `${ANSWER}<think>${SECRET}</think>`,
  `${ANSWER}<think`,
  `analysis${SECRET}assistantfinal${ANSWER}`,
  ` to=self<|message|>${SECRET}<|eom|><|start|>assistant to=user<|message|>${ANSWER}<|eot|>`,
  `Here is my thought process: ${SECRET} Here is my response: ${ANSWER}`,
  `Here are my reasoning steps:\n${SECRET}\n[BEGIN FINAL RESPONSE]\n${ANSWER}\n[END FINAL RESPONSE]<|end|>`,
  `Thought: ${SECRET}\nFinal Answer: ${ANSWER}`,
  `\`\`\`thinking\n${SECRET}\n\`\`\`\n${ANSWER}`,
  `<|im_start|>assistant\n${ANSWER}<|im_end|>\n<|im_start|>user\nE com desconto?`,
  `<|start_header_id|>assistant<|end_header_id|>\n\n${ANSWER}<|eot_id|>Obrigada`,
  `${ANSWER}<|im_start|>assistant\nMais algo?`,
  `${ANSWER}<end_of_turn>\n<start_of_turn>user\nOi`,
  `${ANSWER}<｜end▁of▁sentence｜>`,
  `${ANSWER}<|end|><|user|>Oi<|end|><|assistant|>Olá`,
  `<|channel|>final<|message|>${ANSWER}<|end|><|start|>assistant<|channel|>final<|message|>Olá`,
  `<s>${ANSWER}</s>[INST] Oi [/INST]`,
];

const UNOPENED_REASONING = [
  `${SECRET}\n</think>\n\n${ANSWER}`,
  `${SECRET}[/THINK]${ANSWER}`,
  `${SECRET}<channel|>${ANSWER}`,
  `<think>Hum.</think>${SECRET}</think>${ANSWER}`,
  `${SECRET}<answer>${ANSWER}</answer>`,
  `${SECRET}<|end|><|start|>assistant<|channel|>final<|message|>${ANSWER}`,
];

const ONLY_REASONING = [
  `<think>${SECRET}`,
  `<think>${SECRET}</analysis>${SECRET}`,
  `<|channel|>analysis<|message|>${SECRET}`,
  `thought\n${SECRET}`,
  `Thinking Process:\n${SECRET}`,
];

const CALLS = [
  `<tool_call>\n${CALL}\n</tool_call>`,
  `<tool_call>[${CALL}]`,
  `<TOOLCALL>[${CALL}]</TOOLCALL>`,
  '<function=agendar>\n<parameter=dia>sexta</parameter>\n</function>',
  `<|python_tag|>${CALL}<|eom_id|>`,
  `[TOOL_CALLS]agendar[ARGS]${ARGS}`,
  `<｜tool▁calls▁begin｜><｜tool▁call▁begin｜>agendar<｜tool▁sep｜>${ARGS}`,
  '<｜DSML｜function_calls><｜DSML｜invoke name="agendar">',
  '< | DSML | invoke name="agendar">',
  `<|tool_calls_section_begin|><|tool_call_begin|>functions.agendar:0`,
  `functions.agendar:0${ARGS}`,
  `<|tool_call|>[${CALL}]`,
  '<function_calls><invoke name="agendar">',
  '<minimax:tool_call><invoke name="agendar">',
  '<tool_call:6124c78e>agendar',
  'agendar\n<arg_key>dia</arg_key><arg_value>sexta</arg_value>',
  `<|channel|>commentary to=functions.agendar <|constrain|>json<|message|>${ARGS}<|call|>`,
  `<|start|>assistant to=functions.agendar<|channel|>commentary json<|message|>${ARGS}`,
  `assistantcommentary to=functions.agendar json${ARGS}assistantfinalAgendado!`,
  '```tool_code\nprint(default_api.agendar(dia="sexta"))\n```',
  'print(default_api.cancelar(id=1))',
  '<|tool_call>call:agendar{dia:<|"|>sexta<|"|>}<tool_call|>',
  'call:agendar{dia:sexta}',
  `functools[${CALL}]`,
  '<|tool_call_start|>[agendar(dia="sexta")]<|tool_call_end|>',
  `<|START_ACTION|>[{"tool_name": "agendar", "parameters": ${ARGS}}]<|END_ACTION|>`,
  `Action: agendar\nAction Input: ${ARGS}`,
  `>>>agendar\n${ARGS}`,
  '<tool_response>{"ok": true}</tool_response>',
  `<tool_call>${CALL}</tool_call><answer>Agendado!</answer>`,
  CALL,
  `\`\`\`json\n[{"parameters": ${ARGS}, "name": "desconhecida"}]\n\`\`\``,
  '{"tool_calls": [{"id": "1"',
  "{'name': 'horarios'}",
  `{"agendar": ${ARGS}}`,
  '[agendar(dia="sexta"), horarios()]',
  'agendar(\n  dia="sexta"\n)',
  'horarios()',
  'buscar_pedido(1234)',
  `agendar${ARGS}`,
  `agendar\n${ARGS}`,
  '<agendar><dia>sexta</dia></agendar>',
  '<agendar dia="sexta" />',
  '<tool_ca',
  '[TOOL_CA',
  '{"name": "agen',
  'agendar(di',
];

const ORDINARY = [
  'a < b e c > d',
  'Obrigada <3',
  'Até R$ <100 [1]',
  '<b>Atenção</b>',
  'De <s>R$ 300</s> por R$ 240',
  '<s>R$ 300</s> por R$ 240',
  'Veja [agendar](https://exemplo.com.br) e [analysis](https://exemplo.com.br/a)',
  '  eu penso que sim \n',
  'Posso agendar (se quiser) para sexta',
  'Horarios: 9h e 10h',
  'Horarios (seg=9h, ter=10h)',
  'Quer agendar(a) ou ver os horarios(s)?',
  'Para reagendar() não há taxa',
  'Use o cupom {PROMO10} ou ```PROMO20```',
  'Escreva para Ana <ana@exemplo.com.br>',
  'O cadastro ficou assim: {"name": "Ana"}',
  'Ação: trazer os exames. Resposta: sim.',
];

/** The text whole, one character at a time, and cut in two at every place. */
function cutsOf(text: string): string[][] {
  const characters = text.split('');
  return [characters, ...characters.map((_, at) => [text.slice(0, at), text.slice(at)])];
}

/** Every distinct result of streaming the text. */
function releasedFrom(text: string): string[] {
  const results = cutsOf(text).map((pieces) => {
    const live = new LiveText(TOOLS, [], true);
    return pieces.map((piece) => live.add(piece)).join('');
  });
  return [...new Set(results)];
}

describe('reasoning in a reply', () => {
  it.each([...STREAMED_REASONING, ...OTHER_MARKUP, ...UNOPENED_REASONING])(
    'is removed from %j',
    (text) => {
      expect(withoutReasoning(text)).toBe(ANSWER);
    },
  );

  it.each([...ONLY_REASONING, `${SECRET} Termino com <|im_end|>.</think>`])(
    'is all there is in %j',
    (text) => {
      expect(withoutReasoning(text)).toBe('');
    },
  );

  it.each(ORDINARY)('is not found in %j', (text) => {
    expect(withoutReasoning(text)).toBe(text);
  });
});

describe('a call written as text', () => {
  it.each(CALLS)('is found in %j, also after reasoning and a sentence', (call) => {
    const cleaned = withoutReasoning(`<think>${SECRET}</think>Um momento. ${call}`);

    expect(hasCallMarkup(call, TOOLS)).toBe(true);
    expect(hasCallMarkup(cleaned, TOOLS)).toBe(true);
  });

  it.each([
    `Thought: ${SECRET}\nAction: agendar\nAction Input: ${ARGS}`,
    `<|channel|>analysis<|message|>${SECRET}<|end|><|start|>assistant<|channel|>commentary to=functions.agendar<|message|>${ARGS}`,
  ])('outlasts the reasoning in %j', (text) => {
    expect(withoutReasoning(text)).not.toContain(SECRET);
    expect(hasCallMarkup(withoutReasoning(text), TOOLS)).toBe(true);
  });

  it.each(ORDINARY)('is not found in %j', (text) => {
    expect(hasCallMarkup(text, TOOLS)).toBe(false);
    expect(hasCallMarkup(text, [])).toBe(false);
  });

  it("takes the punctuation in a tool's name literally", () => {
    expect(hasCallMarkup('crm.ver-ficha(id=1)', ['crm.ver-ficha'])).toBe(true);
    expect(hasCallMarkup('crm ver-ficha(id=1)', ['crm.ver-ficha'])).toBe(false);
  });
});

describe('a streamed reply', () => {
  it('releases prose at once, without its leading white space', () => {
    const live = new LiveText(TOOLS, [], true);

    expect(['\n', ' Um ', 'dois '].map((piece) => live.add(piece))).toEqual(['', 'Um ', 'dois ']);
  });

  it.each(['Posso agendar para sexta.', 'Horarios: 9h e 10h.', '[1] Até R$ < 100 <3', 'Olá 😊'])(
    'releases all of %j',
    (text) => {
      expect(releasedFrom(text)).toEqual([text]);
    },
  );

  it.each(STREAMED_REASONING)('releases exactly the answer of %j', (text) => {
    expect(releasedFrom(text)).toEqual([ANSWER]);
  });

  it.each([...OTHER_MARKUP, ...ONLY_REASONING, ...ORDINARY])(
    'releases only a start of the finished reply for %j',
    (text) => {
      const finished = withoutReasoning(text).trimStart();

      expect(releasedFrom(text).filter((released) => !finished.startsWith(released))).toEqual([]);
    },
  );

  it.each(CALLS)('releases no part of %j', (call) => {
    expect(releasedFrom(call)).toEqual(['']);
    expect(releasedFrom(`Um momento. ${call}`)).toEqual(['Um momento. ']);
  });

  it('finds the end of a long reasoning block', () => {
    const live = new LiveText(TOOLS, [], true);

    expect(live.add(`<think>${SECRET.repeat(100)}</thi`)).toBe('');
    expect(live.add('nk>')).toBe('');
    expect(live.add('\n\nOlá!')).toBe('Olá!');
  });
});

describe('JSON objects in an answer', () => {
  const verdict = { RULE: { reason: 'Diz "cura} {" \\', hits: [1, -2.5e3, true, null] } };
  const json = JSON.stringify(verdict, null, 2);

  it.each([
    json,
    `\`\`\`json\n${json}\n\`\`\``,
    `Segue o "veredito": ${json} Espero ter ajudado :}`,
    `O formato é {regra: motivo}, com uma { e uma " soltas. ${json}`,
    `Começo com {"RULE": "e desisto. ${JSON.stringify(verdict)}`,
    `Como em {"RULE": ...}: ${json}`,
    `{${json}}`,
  ])('are found in %j', (text) => {
    expect(jsonObjectsIn(text)).toEqual([verdict]);
  });

  it('come in order', () => {
    expect(jsonObjectsIn(`{} ou ${json}{"a":1}`)).toEqual([{}, verdict, { a: 1 }]);
  });

  it.each([
    '',
    'Tudo certo.',
    '[1, 2]',
    '{"A": {"reason": "x"}, "B": {"rea',
    '{"A": {"reason": "x"},}',
    '{"A": {"reason": "diz "oi" ali"}, "B": {"reason": "x"}, "C": {}}',
  ])('are not found in %j', (text) => {
    expect(jsonObjectsIn(text)).toEqual([]);
  });
});
