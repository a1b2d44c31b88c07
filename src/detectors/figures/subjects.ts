const STEM_LENGTH = 6;
const WORD = /[a-z]{3,}/g;

/** Words that stand beside any price, and so say nothing about what it is the price of. */
const FILLER = new Set(
  `para pra por com sem que uma dos das nos nas aos seu sua seus suas meu minha voce nosso nossa
  mais cada ate tem temos sao esta estao fica ficam custa custam sai saem valor valores preco precos
  price reais real apenas partir quanto qual quero sim nao total nome produto servico item itens
  unitario unidade unidades centavos loja atendente`.split(/\s+/),
);

const PLURAL_ENDINGS: [RegExp, string][] = [
  [/[ao]es$/, 'ao'],
  [/ns$/, 'm'],
  [/(?<=[aeo])is$/, 'l'],
  [/(?<=[rz]|mes)es$|(?<=...)s$/, ''],
];

/** A "mensalidade" is the price of a "mês". */
const SAME_SUBJECT = new Map([
  ['mensal', 'mes'],
  ['diaria', 'dia'],
  ['noite', 'dia'],
  ['pernoi', 'dia'],
]);

function stemOf(word: string): string {
  const plural = PLURAL_ENDINGS.find(([ending]) => ending.test(word));
  const stem = (plural ? word.replace(...plural) : word).slice(0, STEM_LENGTH);
  return SAME_SUBJECT.get(stem) ?? stem;
}

/** The stems of the words in folded text that may name a product or a service. */
export function stemsOf(text: string): Set<string> {
  return new Set((text.match(WORD) ?? []).filter((word) => !FILLER.has(word)).map(stemOf));
}

export function countShared(few: ReadonlySet<string>, many: ReadonlySet<string>): number {
  return [...few].filter((stem) => many.has(stem)).length;
}
