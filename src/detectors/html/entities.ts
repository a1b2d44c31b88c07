const NAMED: ReadonlyMap<string, string> = new Map(
  Object.entries({
    amp: '&',
    apos: "'",
    bull: '•',
    copy: '©',
    deg: '°',
    euro: '€',
    gt: '>',
    hellip: '…',
    ldquo: '“',
    lsquo: '‘',
    lt: '<',
    mdash: '—',
    nbsp: ' ',
    ndash: '–',
    ordf: 'ª',
    ordm: 'º',
    quot: '"',
    rdquo: '”',
    reg: '®',
    rsquo: '’',
  }),
);

/** `&atilde;` and its kin are a letter followed by one of these names. */
const ACCENTS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    acute: '\u0301',
    cedil: '\u0327',
    circ: '\u0302',
    grave: '\u0300',
    tilde: '\u0303',
    uml: '\u0308',
  }),
);

const ENTITY = /&(#\d{1,7}|#x[\da-f]{1,6}|[a-z]{2,8});/gi;

/** Decodes numeric entities and the named ones of Portuguese text. Others stay as written. */
export function decodeEntities(text: string): string {
  return text.replace(ENTITY, (entity, name: string) => decode(name) ?? entity);
}

function decode(name: string): string | undefined {
  if (name.startsWith('#')) return fromCodePoint(Number(`0${name.slice(1)}`));
  const accent = ACCENTS.get(name.slice(1));
  return accent ? (name.charAt(0) + accent).normalize('NFC') : NAMED.get(name);
}

function fromCodePoint(codePoint: number): string | undefined {
  const isSurrogate = codePoint >= 0xd800 && codePoint <= 0xdfff;
  // PostgreSQL stores neither NUL nor half a surrogate pair.
  if (codePoint === 0 || isSurrogate || codePoint > 0x10ffff) return undefined;
  return String.fromCodePoint(codePoint);
}
