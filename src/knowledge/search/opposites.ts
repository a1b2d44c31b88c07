/** Prefixes that are a typo or two apart, but give a word another meaning. */
const CONTRASTS = [
  ['hiper', 'hipo'],
  ['pre', 'pos'],
  ['micro', 'macro'],
  ['mini', 'maxi'],
  ['intra', 'extra', 'inter'],
  ['infra', 'supra', 'ultra'],
  ['sub', 'super', 'sobre'],
  ['endo', 'exo', 'ecto'],
  ['in', 'ex'],
  ['im', 'ex'],
  ['imi', 'emi'],
  ['uni', 'bi', 'tri'],
  ['abd', 'ad'],
  ['ante', 'anti'],
  ['bem', 'mal'],
  ['em', 'des'],
  ['en', 'des'],
].map((group) => group.map(withoutSilentH));

const NEGATIONS = ['a', 'an', 'as', 'i', 'im', 'in', 'ir', 'de', 'des', 'dis'];

function withoutSilentH(word: string): string {
  return word.replace(/^h/, '');
}

function negates(word: string, other: string): boolean {
  return NEGATIONS.some((prefix) => word === prefix + other);
}

/** Whether two words that are spelled almost alike differ in just the part that sets their sense. */
export function areOpposites(a: string, b: string): boolean {
  const contrasts = CONTRASTS.some((group) => {
    const [ofA, ofB] = [a, b].map((word) =>
      group.find((prefix) => withoutSilentH(word).startsWith(prefix)),
    );
    return ofA !== undefined && ofB !== undefined && ofA !== ofB;
  });
  return contrasts || negates(a, b) || negates(b, a);
}
