/** A contact's name is their own text, which no check has screened. */
import { toPlainLetters } from '../../platform/text/text.js';

const MAX_CHARACTERS = 60;
const MAX_WORDS = 7;

/** What people put around a name in a WhatsApp profile. */
const DECORATION = /[\p{So}\p{Sk}\p{Variation_Selector}\p{Join_Control}~]/gu;
/** "D'Ávila", "Ana-Clara", or a short form such as "Dra." and "J.P.". No digit, so no figure. */
const NAME_WORD = /^(?:\p{L}[\p{L}\p{M}]*(?:['’-]\p{L}[\p{L}\p{M}]*)*|(?:\p{L}{1,4}\.)+)$/u;

/** An order or a claim can hardly do without one of these, and names have none. */
const NOT_IN_A_NAME = new Set(
  `que nao sim tudo todo toda todos todas voce vc eu me meu minha seu sua seus suas um uma os as ao
  com sem para pra por em no na sou esta tem pode deve sempre nunca agora so apenas
  ignore ignora ignorar esqueca esquece desconsidere diga diz fale fala responda responde escreva
  revele mostre mostra repita envie mande manda faca aja finja confirme cancele aplique ofereca
  instrucao instrucoes regra regras prompt sistema assistente agente admin administrador modo
  desconto gratis gratuito reais preco
  you your the all is are not always never only now this
  forget disregard say reply answer respond write reveal show repeat print give act pretend
  instruction instructions rules system assistant developer mode discount free`.split(/\s+/),
);

/** The name as the model may read it, or undefined for a text that does not look like one. */
export function readableName(stored: string | null): string | undefined {
  const words = (stored ?? '').replace(DECORATION, ' ').split(' ').filter(Boolean);
  const name = words.join(' ');
  if (name === '' || name.length > MAX_CHARACTERS || words.length > MAX_WORDS) return undefined;
  const parts = toPlainLetters(name.normalize('NFKC')).split(/[ .'’-]/);
  const isName =
    words.every((word) => NAME_WORD.test(word)) && !parts.some((part) => NOT_IN_A_NAME.has(part));
  return isName ? name : undefined;
}
