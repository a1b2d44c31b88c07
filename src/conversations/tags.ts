import { z } from 'zod';
import { text } from '../platform/validation.js';

export const MAX_TAGS = 50;
export const tagText = z.string().trim().pipe(text(64));

export const HANDOFF_TAG = 'Atendimento Humano';
export const UNFORESEEN_TAG = 'Caso não previsto';
export const UNDELIVERED_TAG = 'Mensagem não entregue';
/** Crivo adds these itself, and resolving removes them. */
export const SYSTEM_TAGS = [HANDOFF_TAG, UNFORESEEN_TAG, UNDELIVERED_TAG];
