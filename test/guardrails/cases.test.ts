import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readCases } from '../../src/guardrails/cases/read-cases.js';
import { runCase } from '../../src/guardrails/cases/run-case.js';
import { scoresOf } from '../../src/guardrails/cases/scores.js';

const EXPECTED = [
  { id: 'a', check: 'OUTPUT_PHONE', text: 'Ligue, "já"; agora', flag: true, shareable: [] },
  { id: 'b', check: 'OUTPUT_PHONE', text: 'Duas\nlinhas', flag: false, shareable: ['SAC'] },
];

describe('a file of cases', () => {
  it.each([
    [
      'clean CSV',
      'id,check,text,flag,shareable\na,OUTPUT_PHONE,"Ligue, ""já""; agora",true,\nb,OUTPUT_PHONE,"Duas\nlinhas",false,"[""SAC""]"\n',
    ],
    [
      'a Brazilian spreadsheet',
      '\uFEFFsep=;\r\nCasos de teste;;\r\n;;\r\nID;Check; TEXTO ;Flag;Pode compartilhar;Nota\r\na;output_phone;"Ligue, ""já""; agora";VERDADEIRO;;x\r\n;;;;;\r\n\r\nb;OUTPUT_PHONE;"Duas\r\nlinhas";não;SAC;;\r\n',
    ],
    [
      'tab-separated text',
      'flag\ttext\tid\tcheck\tshareable\n1\tLigue, "já"; agora\ta\tOUTPUT_PHONE\n0\t"Duas\nlinhas"\tb\tOUTPUT_PHONE\tSAC',
    ],
    [
      'JSON Lines with a comment and blank lines',
      `# Casos\r\n${EXPECTED.map((item) => JSON.stringify({ ...item, goals: null })).join('\r\n\r\n')}`,
    ],
  ])('reads the same as %s', async (_name, text) => {
    expect(await readCases(text)).toMatchObject(EXPECTED);
  });

  it('takes neither a title nor a later row for its header', async () => {
    const texts = async (text) => (await readCases(text, 'INPUT_HTML')).map((item) => item.text);

    expect(await texts('Texto\n\nid,texto\n1,Oi')).toEqual(['Oi']);
    expect(await texts('texto\nOi\nmensagem, conversa, sumiu')).toEqual([
      'Oi',
      'mensagem, conversa, sumiu',
    ]);
  });

  it('of one column takes its commas as text, and its check from the caller', async () => {
    expect(await readCases('text\nOi, tudo bem?\n', 'INPUT_OFFENSIVE')).toMatchObject([
      { id: 'line-2', check: 'INPUT_OFFENSIVE', text: 'Oi, tudo bem?', flag: null },
    ]);
  });

  it.each([
    ['', 'It holds no cases'],
    ['id,frase\n1,Oi', 'No header row has the column text'],
    ['id,text\n', 'It holds no cases'],
    ['text,texto\na,b', 'Line 1: Two columns'],
    ['{"text": "Oi"}', 'Line 1: check: Required'],
    ['{"text": "Oi", "check": "INPUT_HTML"}\n{"text": ', 'Line 2: Each line must be'],
    ['check,text\nINPUT_HTML,"a\nb"\nINPUT_HTML,Oi, tudo bem', 'Line 4: It has more cells'],
    ['check,text\nINPUT_HTML,Oi\nINPUT_HTML,"aberta\nINPUT_HTML,Oi', 'Line 3: A quote opens'],
    ['id,text,flag\n1,"oi,0\n2,a,1\n3,tv de 50",0', 'Line 2: A quote opens here'],
    ['check,text,flag\nINPUT_HTML,Oi,talvez', 'Line 2: flag: Must be true or false'],
    ['check,text\nOUTRO,Oi', 'Line 2: check: Must be one of'],
  ])('that is bad says where and why: %j', async (text, message) => {
    await expect(readCases(text)).rejects.toThrow(message);
  });
});

/** The tuning cases that the local detectors get wrong. One that is mended must leave this list. */
const KNOWN_MISSES = [
  'personal-data-090',
  'personal-data-122',
  'personal-data-131',
  'phone-041',
  'phone-052',
];

describe('the cases that ship', () => {
  const casesIn = async (folder) => {
    const read = (file) => readCases(readFileSync(`cases/${folder}/${file}`, 'utf8'));
    return (await Promise.all(readdirSync(`cases/${folder}`).map(read))).flat();
  };

  const resultsIn = async (folder) =>
    Promise.all((await casesIn(folder)).map((item) => runCase(item, null)));

  it('in tuning are each decided as labelled, but for the known misses', async () => {
    const results = await resultsIn('tuning');
    const wrong = results.filter(({ case: { flag }, flagged }) => flagged !== flag);

    expect(scoresOf(results).length).toBeGreaterThanOrEqual(7);
    expect(results.filter(({ skipped, error }) => skipped ?? error)).toEqual([]);
    expect(wrong.map((result) => result.case.id).sort()).toEqual(KNOWN_MISSES);
  });

  // Only the totals are shown, so that the cases stay unseen by whoever tunes a detector.
  it('in unseen give each local check an F1 of 0.9 or more', async () => {
    const scores = scoresOf(await resultsIn('unseen'));

    expect(scores.length).toBeGreaterThanOrEqual(7);
    expect(scores.filter(({ f1 }) => f1 < 0.9)).toEqual([]);
  });

  it('hold both labels for each of the six judged checks', async () => {
    expect(
      new Set((await casesIn('judged')).map(({ check, flag }) => `${check} ${flag}`)).size,
    ).toBe(12);
  });
});
