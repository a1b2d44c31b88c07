import { anthropic } from './anthropic.js';
import { deepseek } from './deepseek.js';
import { gemini } from './gemini.js';
import { groq } from './groq.js';
import { llamacpp, ollama } from './local.js';
import { mistral } from './mistral.js';
import { azure, openai } from './openai.js';
import { openrouter } from './openrouter.js';

export const PROVIDERS = {
  openai,
  azure,
  gemini,
  anthropic,
  groq,
  deepseek,
  openrouter,
  ollama,
  mistral,
  llamacpp,
};

export type ProviderName = keyof typeof PROVIDERS;
