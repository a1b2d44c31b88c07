import { readdirSync, readFileSync } from 'node:fs';
import ts from 'typescript';
import { expect, it } from 'vitest';
import { REASONS } from '../../src/platform/reasons/reasons.js';

const FILES = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.ts') && !/^(console|demo|platform\/reasons)\//.test(file))
  .map((file) => ({ file, text: readFileSync(`src/${file}`, 'utf8') }));

/** Their schemas check a model's arguments, the settings or a file for the command line. */
const NOT_IN_THE_API =
  /^(actions\/(dialect|feegow\/inputs|meta\/send-event|native\/options)|platform\/config|guardrails\/cases\/case)\.ts$/;

/** The checks whose issues say nothing of the fault but their message. */
const NEED_A_REASON = ['refine', 'superRefine', 'regex', 'addIssue', 'custom', 'union'];

function sentencesInChecks({ file, text }) {
  const found = [];
  function visit(node, check?) {
    const isText = ts.isStringLiteralLike(node) || ts.isTemplateExpression(node);
    if (check && isText && node.getText().includes(' ')) found.push(`${file}: ${node.getText()}`);
    if (!ts.isCallExpression(node))
      return ts.forEachChild(node, (child) => void visit(child, check));
    visit(node.expression);
    for (const argument of node.arguments)
      visit(argument, NEED_A_REASON.includes(node.expression.name?.text));
  }
  visit(ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true));
  return found;
}

it("words a schema's own checks with `messageFor`, which gives them a reason", () => {
  const schemas = FILES.filter(
    ({ file, text }) => /'zod'|validation\.js'/.test(text) && !NOT_IN_THE_API.test(file),
  );

  expect(schemas.flatMap(sentencesInChecks)).toEqual([]);
  expect(
    sentencesInChecks({
      file: 'a.ts',
      text: "z.string().refine(isOdd, { error: 'Must be odd.' })",
    }),
  ).toHaveLength(1);
});

it('lists only the reasons that the server gives', () => {
  const source = FILES.map(({ text }) => text).join('\n');
  const isGiven = ([reason, sentence]) => {
    const [, what] = /^No such (.*)\.$/.exec(sentence) ?? [];
    // Each of these is made from the name of a provider's problem.
    const name = reason.replace(/^PROVIDER_/, '');
    return what
      ? new RegExp(`['"]${what}['"],?\\s*\\)`).test(source)
      : [reason, name].some((each) => source.includes(`'${each}'`));
  };

  expect(Object.entries(REASONS).filter((entry) => !isGiven(entry))).toEqual([]);
});
