import { isName, tokensOf } from './names.js';

const MAX_WORD_LENGTH = 40;

/** Grammar, greetings and chat shorthand, without accents. They say nothing of the subject. */
const FILLERS = new Set(
  `a o as os um uma uns umas de do da dos das em no na nos nas num numa ao aos por pelo pela pelos
  pelas para pra pro pras pros com sem sob sobre entre ate e ou mas nem que se ja so nao sim mais
  muito muita bem tambem ainda entao ai aqui ali la porque pois como qual quais quem
  eu tu ele ela eles elas voce voces me mim te lhe comigo meu minha meus minhas seu sua seus suas
  nosso nossa nossos nossas dele dela esse essa esses essas este esta estes estas isso isto aquele
  aquela aquilo desse dessa disso deste desta nesse nessa neste nesta algum alguma algo cada
  ser sou somos sao era foi fui for sera seria estar estou estamos estao estava to tou ta tava
  ter tenho tem temos tinha tiver teria ha haver houver existe vou vai vamos vao ir
  poder posso pode podem podemos poderia possivel consigo consegue conseguir dar dao
  quero queria quer gostaria saber preciso precisa precisar devo deve fazer faco faz fazem fazemos
  oi ola favor obrigado obrigada gente duvida ne vc vcs q pq tb tbm pf pfv obg`.split(/\s+/),
);

/** Common in any question, though a small set of documents makes them look rare. */
const VAGUE = new Set(
  `quando onde quanto quanta quantos quantas tempo dia dias hora vez hoje ontem amanha agora antes
  depois outro outra outros outras novo nova mesmo mesma todo toda todos todas tudo dois duas coisa
  jeito caso certo problema fica ficam ficar ficou ficando deixa deixar passa passar passam passou
  vem vir veio ver usar acho`.split(/\s+/),
);

export function isVague(word: string): boolean {
  return VAGUE.has(word);
}

const GREETING = /\b(bom dia|boa (tarde|noite)|tudo (bem|bom))\b/gi;
/** Alone, "horas" is as often a length of time. */
const WHAT_TIME = /\b(que|q|qual|quais) (as? )?(horas?|hrs?|hs)\b/gi;

/** The words that carry meaning, in lower case and without accents. */
export function wordsOf(text: string): string[] {
  const tokens = tokensOf(
    text
      // A raised digit is no part of the number before it.
      .replace(/(?<=\d)(?=[⁰¹²³⁴-⁹])/g, ' ')
      .normalize('NFKC')
      .replace(GREETING, '.')
      .replace(WHAT_TIME, 'horário')
      .replace(/\b(e|wi)-(?=mail|fi)/gi, '$1'),
  );
  return tokens
    .filter(
      (token, index) =>
        !FILLERS.has(token.plain) || isName(token, tokens[index - 1], tokens[index + 1]),
    )
    .map(({ plain }) => plain)
    .filter((word) => word.length <= MAX_WORD_LENGTH);
}
