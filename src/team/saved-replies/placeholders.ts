/** A saved reply's placeholders. They are Portuguese, as a reminder's are. */
import { fillText, placeholdersIn } from '../../actions/templates.js';
import { firstNameIn } from '../../conversations/contacts/first-name.js';
import { invalid } from '../../platform/errors.js';

const NAMES = ['nome', 'nome_completo', 'atendente', 'empresa'] as const;

/** No stored text holds a NUL, so it can mark where a value is missing. */
const GAP = '\0';
/** "{{nome}}, seu pedido" becomes "Seu pedido". */
const GAP_OPENS_SENTENCE = new RegExp(`(?<=^|[.!?] )${GAP}[ ,:!.]*(.?)`, 'gmu');
/** "Olá, {{nome}}!" becomes "Olá!". */
const GAP_BEFORE_PUNCTUATION = new RegExp(`,? ?${GAP}(?=[,.!?:;]|$)`, 'gm');
const GAP_ELSEWHERE = new RegExp(` ?${GAP}`, 'g');
const EMPHASISED_GAP = new RegExp(`([*_]{1,2})${GAP}\\1`, 'g');

export interface Names {
  contact: string | null;
  member: string;
  workspace: string;
}

/** Refuses whatever would reach a contact in braces, such as `{{cpf}}` or `{nome}`. */
export function checkPlaceholders(text: string, field: string[]): void {
  const name = placeholdersIn(text).find((each) => !NAMES.some((known) => known === each));
  if (name) {
    const known = NAMES.map((each) => `{{${each}}}`);
    throw invalid(field, 'SAVED_REPLY_PLACEHOLDER_UNKNOWN', { name, known });
  }
  if (name === '' || /[{}]/.test(fillText(text, () => ''))) {
    throw invalid(field, 'SAVED_REPLY_PLACEHOLDER_BROKEN');
  }
}

/** A name that is unknown is left out, with the comma that set it off. */
export function fillPlaceholders(text: string, { contact, member, workspace }: Names): string {
  const firstName = firstNameIn(contact);
  const values: Record<string, string | undefined> = {
    nome: firstName,
    nome_completo: firstName && contact?.trim(),
    atendente: member,
    empresa: workspace,
  } satisfies Record<(typeof NAMES)[number], unknown>;

  return fillText(text, (name) => values[name] ?? GAP)
    .replace(EMPHASISED_GAP, GAP)
    .replace(GAP_OPENS_SENTENCE, (_gap, next: string) => next.toUpperCase())
    .replace(GAP_BEFORE_PUNCTUATION, '')
    .replace(GAP_ELSEWHERE, '')
    .trim();
}
