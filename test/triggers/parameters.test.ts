import { describe, expect, it } from 'vitest';
import { checkArguments, toToolSchema } from '../../src/triggers/parameters.js';

const check = (pattern, value) =>
  checkArguments(toToolSchema({ properties: { a: { type: 'string', pattern } } }), { a: value });

describe("a parameter's pattern", () => {
  it.each([
    [String.raw`^\d{3}\-\d{2}$`, '123-45', '12345'],
    [String.raw`^\p{L}+$`, 'João', 'p{L}'],
  ])('%s works as its author means', (pattern, fits, doesNot) => {
    expect(check(pattern, fits)).toBeNull();
    expect(check(pattern, doesNot)).toContain('must match pattern');
  });

  it('that would never finish is given up on', () => {
    expect(check('^([a-z]+ ?)+$', `${'a'.repeat(80)}ç`)).toContain('took too long');
  });
});
