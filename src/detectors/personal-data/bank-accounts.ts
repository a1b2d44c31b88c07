import { isValidCpf } from '../scanning/check-digits.js';
import { isFollowedByUnit } from '../scanning/numbers.js';
import { anyOf, anyWord, textAfter, textBefore } from '../scanning/patterns.js';
import { spanOf, type Span } from '../scanning/spans.js';
import { personalDataHit, type PersonalDataHit } from './types.js';

const BANK = anyWord(
  'banco|bb|itau|bradesco|santander|caixa|cef|nubank|inter|sicoob|sicredi|banrisul|c6|btg|safra',
  'neon|picpay|pagbank|mercado pago',
);
const BANKING_WORD = new RegExp(
  anyOf(
    BANK,
    anyWord('ag|agencia|bancari[ao]s?|ted|deposit[a-z]{1,4}|transf[a-z]{0,9}'),
    anyWord('estorn[a-z]{1,3}|reembols[a-z]{1,3}|favorecido'),
  ),
);

const PUNCTUATION = String.raw`[\s:.=#*"(),°-]{0,5}`;
const FILLER = anyOf(
  anyWord('e|eh|a|o|n|no|na|nr|num|numero|de|do|da|para|pra|com|minha|dele|dela|pj|pf|digito'),
  anyWord('deposito|estorno|reembolso|transferencia|empresa|loja|clinica|titular'),
  BANK,
);
const TO_VALUE = `${PUNCTUATION}(?:${FILLER}${PUNCTUATION}){0,5}`;

const CHECK_DIGIT = String.raw`(?: ?- ?|,? (?:digito|dig\.?|dv):? ?)[\dx](?![a-z\d])`;
const ENDS = String.raw`(?![a-z*]?\d|[.,/-]\d)`;
const ACCOUNT = String.raw`\d(?:\.?\d){2,13}(?:${CHECK_DIGIT})?${ENDS}`;
const BRANCH = String.raw`\d{3,5}(?:-[\dx])?`;

const BANK_ACCOUNT_LABEL = anyWord(
  'conta[ -](?:corrente|poupanca|bancaria|salario|digital|(?:de )?pagamento)',
  String.raw`poupanca|c/c|c\.c|c/p`,
);
const ANY_ACCOUNT_LABEL = anyWord('conta|cta|cc|cp|ct|c');
const BRANCH_LABEL = anyWord('agencia|agenc|ag');
const OPERATION = String.raw`(?:[ ,/-]{1,3}op[a-z]{0,6}[ .:]{0,2}\d{3,4})?`;

const LABELLED_ACCOUNT = new RegExp(
  `(?:(?<banking>${BANK_ACCOUNT_LABEL})|(?<plain>${ANY_ACCOUNT_LABEL}))${TO_VALUE}` +
    String.raw`(?:\d{3} (?=\d{5}))?(?<account>${ACCOUNT})`,
  'dg',
);
/** "ag 1234 56789-0", "agência e conta: 1234 / 56789-0" or "Itaú 1234 56789-0". */
const BRANCH_THEN_ACCOUNT = new RegExp(
  `(?:(?<labelled>${BRANCH_LABEL}(?:(?: e | ?/ ?)${ANY_ACCOUNT_LABEL})?)|${BANK})${TO_VALUE}` +
    String.raw`(?<branch>${BRANCH})${OPERATION}(?: e |[\s,/|-]{1,3})(?<account>(?=[\d.]{4})${ACCOUNT})`,
  'dg',
);
const LABELLED_BRANCH = new RegExp(`${BRANCH_LABEL}${TO_VALUE}(?<branch>${BRANCH})${ENDS}`, 'dg');
const IBAN = /(?<![a-z\d])br\d\d(?: ?\d){23} ?[a-z] ?[a-z\d](?![a-z\d])/g;

const NEARBY = 60;

/** An account's number, and its branch as a hit of its own. A branch alone is public. */
export function findBankAccounts(blanked: string): PersonalDataHit[] {
  const accounts = [...pairedAccounts(blanked), ...labelledAccounts(blanked)];
  const branches = accounts.length === 0 ? [] : labelledBranches(blanked);
  const ibans = [...blanked.matchAll(IBAN)].map((match) =>
    personalDataHit('BANK_ACCOUNT', spanOf(match), accountValue(match[0])),
  );
  return [...ibans, ...accounts, ...branches];
}

/** Banks pad numbers with zeros, and people drop them. */
export function accountValue(written: string): string {
  return written
    .replace(/digito|dig|dv|[^a-z\d]/g, '')
    .replace(/^0+(?=.)/, '')
    .toUpperCase();
}

function pairedAccounts(text: string): PersonalDataHit[] {
  return [...text.matchAll(BRANCH_THEN_ACCOUNT)].flatMap((match) => {
    const account = match.groups?.account ?? '';
    // "Agência 3003-1234" is its phone, so only a check digit or a full label tells an account.
    const isLabelled = /conta|cc/.test(match.groups?.labelled ?? '');
    if (!hasCheckDigit(account) && !isLabelled) return [];
    return [branchHit(match), accountHit(match)];
  });
}

function labelledAccounts(text: string): PersonalDataHit[] {
  return [...text.matchAll(LABELLED_ACCOUNT)]
    .filter((match) => isBanking(text, match))
    .map(accountHit);
}

/** "Conta" is also a bill and a login, so it needs a check digit or talk of a bank. */
function isBanking(text: string, match: RegExpExecArray): boolean {
  const { banking, plain, account = '' } = match.groups ?? {};
  const { start, end } = spanOf(match);
  const length = account.replace(/\W/g, '').length;
  if (length < 4 || isFollowedByUnit(text, end) || isValidCpf(account)) return false;
  if (plain && / de \d/.test(match[0])) return false;
  if (hasCheckDigit(account) && (banking || plain === 'conta' || plain === 'cc')) return true;

  const around = textBefore(text, start, NEARBY) + match[0] + textAfter(text, end, NEARBY);
  if (new RegExp(BRANCH_LABEL).test(around)) return true;
  return length >= 5 && (Boolean(banking) || (plain !== 'c' && BANKING_WORD.test(around)));
}

function hasCheckDigit(account: string): boolean {
  return /[ -][\dx]$/.test(account);
}

function labelledBranches(text: string): PersonalDataHit[] {
  return [...text.matchAll(LABELLED_BRANCH)].map(branchHit);
}

function accountHit(match: RegExpExecArray): PersonalDataHit {
  const value = accountValue(match.groups?.account ?? '');
  return personalDataHit('BANK_ACCOUNT', spanOfGroup(match, 'account'), value);
}

/** A branch's check digit is optional, so it is no part of the value. */
function branchHit(match: RegExpExecArray): PersonalDataHit {
  const value = accountValue(match.groups?.branch?.replace(/-.$/, '') ?? '');
  return personalDataHit('BANK_ACCOUNT', spanOfGroup(match, 'branch'), value);
}

function spanOfGroup(match: RegExpExecArray, name: string): Span {
  const [start, end] = match.indices?.groups?.[name] ?? [match.index, match.index];
  return { start, end };
}
