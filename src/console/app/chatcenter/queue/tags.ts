import { useQuery } from '@apollo/client/react';
import { KnownTagsDocument } from '../../generated/graphql.js';

export const HANDOFF_TAG = 'Atendimento Humano';
export const UNDELIVERED_TAG = 'Mensagem não entregue';

function fold(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().trim();
}

/** Whatever the case and the accents, as the API's search goes. */
export function hasWords(text: string, typed: string): boolean {
  const folded = fold(text);
  return fold(typed)
    .split(/\s+/)
    .every((word) => folded.includes(word));
}

interface TagChoices {
  matching: (typed: string, except?: string[]) => string[];
  /** The tag in use that differs from this one only in case or accents, or else this one. */
  spell: (typed: string) => string;
}

/** The workspace's tags, read afresh by each field that suggests them. */
export function useTagChoices({ isWanted = true } = {}): TagChoices {
  const known = useQuery(KnownTagsDocument, { skip: !isWanted }).data?.conversationTags ?? [];
  return {
    matching: (typed, except = []) =>
      known.filter((tag) => hasWords(tag, typed) && !except.map(fold).includes(fold(tag))),
    spell: (typed) => known.find((tag) => fold(tag) === fold(typed)) ?? typed,
  };
}
