import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { findEmails } from '../../src/detectors/emails.js';
import { maskSensitive } from '../../src/detectors/mask.js';
import {
  findPersonalData,
  findUnlistedSensitiveNumbers,
} from '../../src/detectors/personal-data/index.js';
import { findPhones } from '../../src/detectors/phones.js';
import { DOCUMENTS, spellingsOf } from './document-numbers.js';

const SEEDED = { seed: 20_417, numRuns: 300 };

const openings = fc.constantFrom('', 'segue: ', 'Ana Luz, ', '😀 é ', 'oi\n', '(');
const endings = fc.constantFrom('', '.', ', obrigada', ')', '\n04/07/1981', ' tá?');

describe.each(DOCUMENTS)('any valid $name', ({ type, values, formats }) => {
  const spelled = values.chain((value) =>
    fc.record({
      value: fc.constant(value),
      written: spellingsOf(value, formats),
      rewritten: spellingsOf(value, formats),
    }),
  );

  it('is found with no label, in any common spelling', () => {
    const property = fc.property(
      spelled,
      openings,
      endings,
      ({ value, written }, before, after) => {
        expect(findPersonalData(before + written + after)).toMatchObject([
          { type, value, start: before.length, end: before.length + written.length },
        ]);
      },
    );
    fc.assert(property, SEEDED);
  });

  it('shows at most four of its characters once masked', () => {
    const property = fc.property(spelled, openings, ({ written }, before) => {
      const masked = maskSensitive(before + written).slice(before.length);
      expect(masked.replace(/[^\dA-Z]/g, '').length).toBeLessThanOrEqual(4);
    });
    fc.assert(property, SEEDED);
  });

  it('may be shared only when it is listed, in whatever spelling', () => {
    const property = fc.property(spelled, ({ written, rewritten }) => {
      expect(findUnlistedSensitiveNumbers(written, [`Use ${rewritten}.`])).toEqual([]);
      expect(findUnlistedSensitiveNumbers(written, ['Seja breve.'])).toHaveLength(1);
    });
    fc.assert(property, SEEDED);
  });

  it('is no personal datum when given bare as an order or a protocol', () => {
    const labels = fc.constantFrom('pedido ', 'O número do pedido é ', 'Protocolo: ');
    const property = fc.property(values, labels, (value, label) => {
      expect(findPersonalData(label + value)).toEqual([]);
    });
    fc.assert(property, SEEDED);
  });
});

describe('in any text', () => {
  const fragments = fc.oneof(
    fc.constantFrom('cpf ', 'senha: ', 'cvv ', 'ag ', ' conta ', 'pix ', 'tel ', 'um dois três '),
    fc.constantFrom('529.982.247-25', '4111111111111111', '(48) 99146-2087', 'ana@loja.com'),
    fc.constantFrom(' ', '.', '-', '/', '"', '+', '\n', '\u200b', 'İ', '😀'),
    fc.nat().map(String),
    fc.string({ unit: 'binary', maxLength: 3 }),
  );
  const texts = fc.array(fragments, { maxLength: 20, size: 'max' }).map((parts) => parts.join(''));

  it.each([
    ['personal data', findPersonalData],
    ['e-mails', findEmails],
    ['phones', findPhones],
  ])('the spans of %s lie inside it, in order and apart', (_, find) => {
    const property = fc.property(texts, (text) => {
      let position = 0;
      for (const { start, end } of find(text)) {
        expect(start).toBeGreaterThanOrEqual(position);
        expect(end).toBeGreaterThan(start);
        position = end;
      }
      expect(position).toBeLessThanOrEqual(text.length);
    });
    fc.assert(property, SEEDED);
  });
});
