export const CHARACTERS_PER_TOKEN = 3.5;

/** Close enough for Portuguese, where a provider gives no count and to fit history in a budget. */
export function estimateTokens(text: string): number {
  return Math.ceil(text.length / CHARACTERS_PER_TOKEN);
}
