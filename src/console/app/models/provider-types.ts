import type { IntegrationType } from '../generated/graphql.js';

export const PROVIDER_TYPES: IntegrationType[] = [
  'OPENAI',
  'GEMINI',
  'ANTHROPIC',
  'GROQ',
  'DEEPSEEK',
  'OPENROUTER',
  'AZURE_OPENAI',
  'OLLAMA',
  'OPENAI_COMPATIBLE',
];

export function isProvider(type: IntegrationType): boolean {
  return PROVIDER_TYPES.includes(type);
}
