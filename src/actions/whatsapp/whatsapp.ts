import { PROVIDERS } from '../../channels/providers/providers.js';
import type { Action, ActionType } from '../action.js';
import { labelAction } from './labels.js';
import { resetSession } from './reset-session.js';

/** The same three actions for each provider that has labels. */
export const WHATSAPP_ACTIONS: Action[] = PROVIDERS.flatMap((provider) => {
  const { labels, integration } = provider;
  if (!labels) return [];
  return [
    labelAction(provider, labels, 'add'),
    labelAction(provider, labels, 'remove'),
    resetSession(integration.type as ActionType),
  ];
});
