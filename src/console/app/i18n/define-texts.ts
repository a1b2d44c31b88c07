import { useLanguage } from './language.js';

type Text = string | ((...values: never[]) => string);

/** Each text in Portuguese and then in English, so that neither can be forgotten. */
type Pairs = Record<string, readonly [Text, Text]>;
type Chosen<Given extends Pairs> = { [Key in keyof Given]: Given[Key][0] };

/** Gives the hook that reads these texts in the member's language. */
export function defineTexts<Given extends Pairs>(pairs: Given): () => Chosen<Given> {
  const column = (index: 0 | 1): Chosen<Given> =>
    Object.fromEntries(
      Object.entries(pairs).map(([key, pair]) => [key, pair[index]]),
    ) as Chosen<Given>;
  const texts = { 'pt-BR': column(0), en: column(1) };

  return function useTexts() {
    return texts[useLanguage().language];
  };
}

/** `3 conversas`, for the two languages, which both use the singular for one alone. */
export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${count} ${count === 1 ? singular : plural}`;
}
