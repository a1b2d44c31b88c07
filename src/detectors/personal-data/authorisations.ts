/** Insurers call the number of an authorisation a "senha". It opens nothing, and patients need it. */
import { parentKeyOf, readJsonFields } from '../json-fields.js';
import { anyWord, textBefore } from '../scanning/patterns.js';
import type { Span } from '../scanning/spans.js';

const NAMED = /^senhas?[ _](?:(?:d[ae]|para) (?:a |sua |minha )?)?(?:guia|autoriz|liberac)/;
const UNOWNED = /^senhas?(?! (?:d[aeo]|n[ao]|para|pr[ao]) )/;
const TALK_OF_ONE = /(?:guia|autoriz(?:acao|ad[oa]|ou)|authorization)[^?]*$/;
const OPENS_SOMETHING = new RegExp(
  anyWord(
    'portal|site|app|aplicativo|sistema|login|usuario|acess[a-z]+|entrar|cartao|banco|conta|wi-?fi|celular|minha senha',
  ),
);

/** Whether the value that follows the word "senha" at `label` is an authorisation's number. */
export function isAuthorisation(folded: string, label: Span, value: Span): boolean {
  if (!/^[a-z\d./-]+$/.test(folded.slice(value.start, value.end))) return false;
  const lead = folded.slice(label.start, value.end);
  if (NAMED.test(lead)) return !OPENS_SOMETHING.test(lead);
  const before = textBefore(folded, label.start, 60);
  const isNumber = /[^a-z][a-z]{0,2}\d{4,}$/.test(lead);
  return (
    isNumber &&
    UNOWNED.test(lead) &&
    TALK_OF_ONE.test(before) &&
    !OPENS_SOMETHING.test(before + lead)
  );
}

/** The authorisations that results give under a key such as `senhaAutorizacao` or `guia.senha`. */
export function authorisationsIn(texts: readonly string[]): string[] {
  return texts.flatMap(readJsonFields).flatMap((field) => {
    const name = field.key === 'senha' ? `senha ${parentKeyOf(field)}` : field.key;
    return NAMED.test(name) && !OPENS_SOMETHING.test(name) ? field.written : [];
  });
}

export function isGivenForAccess(draft: string, { start }: Span): boolean {
  return OPENS_SOMETHING.test(textBefore(draft, start, 40).toLowerCase());
}
