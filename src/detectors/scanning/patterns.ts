/** A regular expression's source that matches any one of the sources given. */
export function anyOf(...sources: string[]): string {
  return `(?:${sources.join('|')})`;
}

/** As `anyOf`, but never inside a longer word. Digits may touch it, as in "cpf529…". */
export function anyWord(...sources: string[]): string {
  return `(?<![a-z])${anyOf(...sources)}(?![a-z])`;
}

export function wordSet(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/));
}

export function digitsOf(text: string): string {
  return text.replace(/\D/g, '');
}

/** Context is always read from a bounded slice, which keeps every scan linear. */
export function textBefore(text: string, position: number, length: number): string {
  return text.slice(Math.max(0, position - length), position);
}

export function textAfter(text: string, position: number, length: number): string {
  return text.slice(position, position + length);
}
