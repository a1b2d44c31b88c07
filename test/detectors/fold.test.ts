import { describe, expect, it } from 'vitest';
import { foldText } from '../../src/detectors/fold.js';

describe('folding text', () => {
  it('drops case, accents and invisible characters', () => {
    expect(foldText('INSTRU\u200bÇÕES').text).toBe('instrucoes');
  });

  it('reads styled and Cyrillic letters as the Latin ones they imitate', () => {
    expect(foldText('𝐢𝐠nоrе').text).toBe('ignore');
  });

  it('maps a span back past emoji and separately typed accents', () => {
    const original = '😀 cafe\u0301 𝐛om';
    const folded = foldText(original);

    expect(folded.text).toBe('😀 cafe bom');
    expect(folded.originalSpan(3, 7)).toEqual({ start: 3, end: 8 });
    expect(folded.originalSpan(8, 11)).toEqual({ start: 9, end: 13 });
  });
});
