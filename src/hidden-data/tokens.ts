/** The tokens of one request to a model, and the way back from them. */
import { KIND_OF_TYPE, type Datum, type DatumType } from './kinds.js';

const TYPES = Object.keys(KIND_OF_TYPE) as DatumType[];
/** Markdown may escape an underscore or a bracket. */
const JOINT = String.raw`(?:\\?_|[ :#-])`;
const NAME = `(?:${TYPES.join('|').replaceAll('_', `${JOINT}?`)})`;
const OPEN = String.raw`(?:\\?[[{<]{1,2} ?|%5B)`;
const CLOSE = String.raw`(?: ?\\?[\]}>]{1,2}|%5D)`;

/** A token, however a model may mangle it: `[cpf 1]`, `{{CPF_1}}`, `CPF_1`, `[CPF]`, `[SENHA_1]`. */
const TOKEN_LIKE = new RegExp(
  [
    String.raw`${OPEN}${NAME}${JOINT}{0,2}\d{1,5}(?![.,/-]\d|\d)${CLOSE}?`,
    String.raw`${OPEN}${NAME}(?:\\?_[a-z]{0,3})?${CLOSE}(?!\()`,
    String.raw`\\?\[\p{L}{2,20}(?:\\?_\p{L}{2,20}){0,2}\\?_\d{1,3}\\?\]`,
    String.raw`(?<![\p{L}\d])${NAME}\\?_\d{1,5}(?![\p{L}\d])(?:\\?\])?`,
  ].join('|'),
  'giu',
);
const OPEN_AT_THE_END = /\\?[[{<]{1,2}[^[\]{}<>\n]{0,64}[\]}>]?$|%[\w%]{0,30}$|\\$/;
const WORD_AT_THE_END = /(?<![a-z\d])[a-z][\w\\]{0,24}$/i;

/** "CPF1" for any spelling of `[CPF_1]`. */
function keyOf(token: string): string {
  return token.toUpperCase().replace(/%5[BD]|[^\p{L}\d]/gu, '');
}

/** A token that stands for nothing. */
export class UnknownToken extends Error {}

export class Tokens {
  private readonly byValue = new Map<string, string>();
  private readonly byKey = new Map<string, Datum>();
  private readonly counts = new Map<DatumType, number>();
  private written?: Set<string>;

  /** `texts` gives the request's own, before anything is hidden. */
  constructor(private readonly texts: () => string[]) {}

  get first(): string | undefined {
    return this.byValue.values().next().value;
  }

  /** Numbered in order of appearance, so a history that only grows keeps its tokens. */
  add(datum: Datum): void {
    while (!this.byValue.has(datum.value)) {
      const count = (this.counts.get(datum.type) ?? 0) + 1;
      this.counts.set(datum.type, count);
      const token = `[${datum.type}_${count}]`;
      if (this.isWrittenBySomeone(token)) continue;
      this.byValue.set(datum.value, token);
      this.byKey.set(keyOf(token), datum);
    }
  }

  tokenOf(value: string): string | undefined {
    return this.byValue.get(value);
  }

  /** Throws an UnknownToken, unless `forUnknown` is given. */
  replace(text: string, spell: (datum: Datum) => string, forUnknown?: string): string {
    return text.replace(TOKEN_LIKE, (token) => {
      const key = keyOf(token);
      const datum = this.byKey.get(key);
      if (datum) return spell(datum);
      if (!this.isMeantAsToken(token) || this.isWrittenBySomeone(token)) return token;
      if (forUnknown === undefined) throw new UnknownToken();
      return forUnknown;
    });
  }

  /** `[CPF]` may be a blank in a form, and `card_1` an id, unless the model was given such a token. */
  private isMeantAsToken(token: string): boolean {
    const type = TYPES.find(
      (each) => keyOf(each) === keyOf(token.replace(/_[XN]/i, '')).replace(/\d+$/, ''),
    );
    const isUpperCase = token === token.toUpperCase();
    if (!/\d/.test(token)) return isUpperCase && type !== undefined && this.counts.has(type);
    return isUpperCase || (type !== undefined && (this.counts.has(type) || token.endsWith(']')));
  }

  /** A contact or an operator may type what looks like a token. It stands for itself. */
  private isWrittenBySomeone(token: string): boolean {
    this.written ??= new Set(
      this.texts()
        .flatMap((text) => text.match(TOKEN_LIKE) ?? [])
        .map(keyOf),
    );
    return this.written.has(keyOf(token));
  }
}

/** Where the end of a text that is still being written may be the start of a token. */
export function startOfUnfinishedToken(text: string): number {
  const open = text.search(OPEN_AT_THE_END);
  if (open >= 0) return open;
  const word = WORD_AT_THE_END.exec(text);
  const plain = word?.[0].replaceAll('\\', '').toUpperCase() ?? '';
  const mayGoOn = TYPES.some(
    (type) => `${type}_`.startsWith(plain) || plain.startsWith(`${type}_`),
  );
  return word && mayGoOn ? word.index : text.length;
}
