import type { Certainty } from '../hit.js';
import { isFollowedByUnit } from '../scanning/numbers.js';
import { anyWord, textAfter, textBefore } from '../scanning/patterns.js';
import type { Readable } from '../scanning/readable.js';
import { spanOf, type Span } from '../scanning/spans.js';
import { isAuthorisation } from './authorisations.js';
import {
  DETERMINERS,
  INTRODUCERS,
  OTHER_SUBJECTS,
  PREDICATE_ENDING,
  PREDICATES,
  PREPOSITIONS,
  QUALIFIERS,
} from './password-words.js';
import { formOf, tokenBefore, tokensAfter, type Token } from './password-tokens.js';
import { personalDataHit, type PersonalDataHit } from './types.js';

const NOT_INSIDE_CODE = String.raw`(?<!\d)`;
const LABEL = new RegExp(
  NOT_INSIDE_CODE +
    anyWord(
      'senhas?|senah|snha|password|passwd|pwd|psw|pass(?= ?[:=])|contrasena|palavra[ -]passe',
      'pin|token|codigo de (?:acesso|verificacao|autenticacao)',
    ),
  'g',
);
/** A "senha" is also the ticket that holds one's place in a queue. */
const QUEUE = new RegExp(
  anyWord(
    'fila|painel|guiche|totem|triagem|balcao|preferencial|prioritaria|chamad[ao]s?|chamaram',
    '(?:peguei|tirei|retirei) (?:a|uma) senha|senha d[eo] (?:atendimento|retirada)',
  ),
);
const CHANGE = new RegExp(anyWord('(?:mud|tro[cq]u?|alter|redefin|reset|atualiz|defin)[a-z]{1,4}'));

/** How the words so far lead up to a token. */
type Position = 'introduced' | 'adjacent' | 'owner' | 'loose';

export function findPasswords(readable: Readable): PersonalDataHit[] {
  return [...readable.folded.matchAll(LABEL)].flatMap((match) => {
    const label = spanOf(match);
    const hit = passwordAfter(readable, label) ?? passwordBefore(readable, label);
    if (!hit || isQueueTicket(readable.folded, label, hit)) return [];
    if (!isAuthorisation(readable.folded, label, hit)) return [hit];
    // "A senha da guia é 88123456 e a do portal é Girassol@27"
    const another = /^,? e a(?= d[aeo] )/.exec(textAfter(readable.folded, hit.end, 10))?.[0];
    return (another && passwordAfter(readable, { ...label, end: hit.end + another.length })) || [];
  });
}

function passwordAfter(readable: Readable, label: Span): PersonalDataHit | undefined {
  const { folded } = readable;
  const tokens = tokensAfter(readable, label.end);
  const isChange = CHANGE.test(
    textBefore(folded, label.start, 25) + textAfter(folded, label.end, 40),
  );
  const takesWords = isSubjectThatTakesWords(folded, label);
  const opening = tokens[0]?.folded ?? '';

  let position: Position = 'adjacent';
  let plainWord: PersonalDataHit | undefined;
  for (const [index, token] of tokens.entries()) {
    const previous = tokens[index - 1];
    const certainty = secretCertainty(folded, token, position);
    if (certainty) {
      // In "a senha do roteador AC1200" the code may name the owner.
      const mayBeOwner = PREPOSITIONS.has(opening) && position === 'adjacent';
      return personalDataHit('PASSWORD', token, token.cased, mayBeOwner ? 'suspect' : certainty);
    }
    // "A senha que me mandaram (Xk29pq) não funciona"
    if (opening === 'que' && token.isAside && formOf(token) === 'code') {
      return personalDataHit('PASSWORD', token, token.cased, 'suspect');
    }
    if (changesSubject(token, position, previous)) break;

    const isWholeAnswer = position === 'introduced' && endsPhrase(token, tokens[index + 1]);
    if (takesWords && isWholeAnswer && previous && mayBeWordPassword(token, previous)) {
      plainWord ??= personalDataHit('PASSWORD', token, token.cased, 'suspect');
    }
    position = nextPosition(position, token, isChange);
  }
  return plainWord;
}

/** A PIN is never a word, and "o problema da senha é antigo" describes the problem. */
function isSubjectThatTakesWords(folded: string, label: Span): boolean {
  if (/^(?:pin|token|codigo)/.test(folded.slice(label.start, label.end))) return false;
  return !/ (?:d[ae]|na|com a) $/.test(textBefore(folded, label.start, 7));
}

function secretCertainty(folded: string, token: Token, position: Position): Certainty | undefined {
  const form = formOf(token);
  if (form === 'other' || position === 'owner') return undefined;
  if (form === 'strong') return 'certain';
  if (position === 'loose' || isFollowedByUnit(folded, token.end)) return undefined;
  if (form !== 'word') return 'certain';
  return token.isQuoted && !isPredicate(token) ? 'certain' : undefined;
}

function changesSubject(token: Token, position: Position, previous: Token | undefined): boolean {
  if (position === 'owner') {
    return /^(?:pedido|protocolo|cpf|final)$/.test(token.folded) && !token.isBeforeIntroducer;
  }
  if (OTHER_SUBJECTS.has(token.folded)) return true;
  // In "a senha falhou e o total é 1500", "o total" is a new subject.
  const startsPhrase = previous !== undefined && DETERMINERS.has(previous.folded);
  return (
    startsPhrase &&
    token.isBeforeIntroducer &&
    !/^(?:mesma|nova|seguinte|antiga)$/.test(token.folded)
  );
}

function nextPosition(position: Position, token: Token, isChange: boolean): Position {
  const word = token.folded;
  if (INTRODUCERS.has(word) || (isChange && /^(?:para|pra|por)$/.test(word))) return 'introduced';
  if (PREPOSITIONS.has(word)) return position === 'adjacent' ? 'owner' : 'loose';
  if (DETERMINERS.has(word)) return position;
  if (position === 'owner') return token.endsClause ? 'loose' : 'adjacent';
  return QUALIFIERS.has(word) ? position : 'loose';
}

function endsPhrase(token: Token, next: Token | undefined): boolean {
  if (token.isQuestion) return false;
  return !next || token.endsClause || /^(?:e|mas|tudo|so|com|sem)$/.test(next.folded);
}

/** "Minha senha é girassol". An unaccented "e" is too often "and" to introduce a mere word. */
function mayBeWordPassword(token: Token, introducer: Token): boolean {
  const isIntroduced = /^(?:é|eh|era|is|:|=)$/i.test(introducer.cased);
  return isIntroduced && formOf(token) === 'word' && !isPredicate(token);
}

function isPredicate({ folded }: Token): boolean {
  return PREDICATES.has(folded) || QUALIFIERS.has(folded) || PREDICATE_ENDING.test(folded);
}

const NAMED_AFTERWARDS = /,? (?:essa )?(?:é|eh|era) (?:a |o )?(?:minha |meu |sua )?(?:nova )?$/i;

/** "Girassol@27 é a minha senha". */
function passwordBefore(readable: Readable, label: Span): PersonalDataHit | undefined {
  const link = NAMED_AFTERWARDS.exec(textBefore(readable.cased, label.start, 30))?.[0];
  const token = link ? tokenBefore(readable, label.start - link.length) : undefined;
  if (!token || ['word', 'other'].includes(formOf(token))) return undefined;
  return personalDataHit('PASSWORD', token, token.cased);
}

function isQueueTicket(folded: string, label: Span, { value }: PersonalDataHit): boolean {
  if (!/^[a-z]{0,3}-?\d{2,4}$/i.test(value)) return false;
  return QUEUE.test(folded.slice(Math.max(0, label.start - 50), label.end + 70));
}
