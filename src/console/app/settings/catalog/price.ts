export const MAX_CENTAVOS = 2_000_000_000;

const WITH_THOUSANDS = /^[1-9]\d{0,2}(\.\d{3})+(,\d{1,2})?$/;
const AMOUNT = /^(\d+)(?:[.,](\d{1,2}))?$/;

/**
 * Reads `1.234,56`, `29,9` or `29.90`, and gives null for anything else. A masked number field
 * would silently turn one of those into another price.
 */
export function centavosOf(typed: string): number | null {
  const text = typed.replace('R$', '').trim();
  const [, reais, fraction = ''] =
    AMOUNT.exec(WITH_THOUSANDS.test(text) ? text.replaceAll('.', '') : text) ?? [];
  return reais === undefined ? null : Number(reais + fraction.padEnd(2, '0'));
}

export function priceText(centavos: number, language: string): string {
  return (centavos / 100).toLocaleString(language, {
    minimumFractionDigits: 2,
    useGrouping: false,
  });
}
