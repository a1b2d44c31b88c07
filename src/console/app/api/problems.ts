import { CombinedGraphQLErrors } from '@apollo/client';
import { defineTexts } from '../i18n/define-texts.js';
import { useLanguage } from '../i18n/language.js';
import { inPortuguese, type Reasoned } from '../i18n/reasons/reasons.js';
import { errorCodeOf } from './connection.js';

/** A mutation's user error, or a failed request in the same shape. */
export interface Problem extends Reasoned {
  code: string;
  field?: readonly string[] | null;
  message: string;
}

export function problemOf(error: unknown): Problem {
  const extensions = CombinedGraphQLErrors.is(error) ? error.errors[0]?.extensions : undefined;
  const [userError] = (extensions?.userErrors ?? []) as Problem[];
  if (userError) return userError;
  return {
    code: errorCodeOf(error) ?? 'OFFLINE',
    message: error instanceof Error ? error.message : '',
  };
}

/** The request failed in a way that does not tell whether the server carried it out. */
export function mayHaveRun({ code }: Problem): boolean {
  return ['OFFLINE', 'UNAVAILABLE', 'INTERNAL_SERVER_ERROR', 'DELETED_MEANWHILE'].includes(code);
}

/** Failures whose details would tell a member nothing. */
const useFaultTexts = defineTexts<Record<string, [string, string]>>({
  OFFLINE: [
    'Sem conexão com o servidor. Confira a internet e tente de novo.',
    'The server cannot be reached. Check your connection and try again.',
  ],
  UNAVAILABLE: [
    'O servidor está fora do ar por um momento. Tente de novo.',
    'The server is briefly unavailable. Try again.',
  ],
  INTERNAL_SERVER_ERROR: [
    'Algo deu errado no servidor. Tente de novo.',
    'Something went wrong on the server. Try again.',
  ],
  DELETED_MEANWHILE: ['Isto acabou de ser excluído.', 'This has just been deleted.'],
  CHANGED_MEANWHILE: [
    'Alguém salvou outro valor aqui enquanto você editava, e nada foi alterado. Descarte a sua edição para ver o que foi salvo, ou salve de novo para substituir.',
    'Someone saved another value here while you were editing, and nothing was changed. Discard your edit to see theirs, or save again to replace it.',
  ],
  TOO_LARGE: ['Isso é grande demais para enviar.', 'This is too large to send.'],
  FORBIDDEN: ['Seu papel não permite isso.', 'Your role does not allow this.'],
  UNAUTHENTICATED: [
    'Sua sessão terminou. Entre de novo.',
    'Your session has ended. Sign in again.',
  ],
  RATE_LIMITED: [
    'Muitas tentativas seguidas. Espere um pouco e tente de novo.',
    'Too many tries in a row. Wait a little and try again.',
  ],
});

/** Where in an imported file a problem is. */
export function placeInFile({ params }: Problem): { line?: number; trigger?: string } {
  return params ?? {};
}

/** The API's message, without the places that it begins with. */
function inEnglish(problem: Problem): string {
  const { line, trigger } = placeInFile(problem);
  const places = [
    `Trigger ${JSON.stringify(trigger)}, `,
    `${problem.field?.join('.')}: `,
    `Line ${line}: `,
  ];
  return places.reduce(
    (text, place) => (text.startsWith(place) ? text.slice(place.length) : text),
    problem.message,
  );
}

/** Gives the function that words a problem for the member. The caller shows where it is. */
export function useExplain(): (problem: Problem) => string {
  const faults = useFaultTexts();
  const { language } = useLanguage();
  return (problem) => {
    const translated = language === 'en' ? undefined : inPortuguese(problem);
    return faults[problem.code] ?? translated ?? inEnglish(problem);
  };
}

export interface Diagnostic extends Reasoned {
  message: string;
}

/** As `useExplain`, for a warning or for what a test or a delivery reports. */
export function useReport(): (report: Diagnostic | null | undefined) => string {
  const { language } = useLanguage();
  return (report) =>
    (report && language !== 'en' && inPortuguese(report)) || (report?.message ?? '');
}
