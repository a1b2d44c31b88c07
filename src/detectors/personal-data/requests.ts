/** A datum that is sent alone has its label in the message before: "Qual a sua senha?", "Sol2024". */

/** A longer text is no bare answer. */
export const MAX_ANSWER_LENGTH = 80;
/** The label is at the end of a request. */
export const REQUEST_LENGTH = 120;

export const ASKS =
  /\b(?:qual|(?:inform|digit|envi|mand|pass|confirm)(?:e|ar?)|diga|diz(?:er)?|preciso d[ao]|what|enter)\b/i;
const COURTESY = /(?:,? por (?:favor|gentileza))?[^\p{L}]{0,8}$/iu;

export function labelIn(request: string): string {
  return request.slice(-REQUEST_LENGTH).replace(COURTESY, '');
}
