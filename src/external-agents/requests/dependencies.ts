import type { Masking } from '../../conversations/messages/masking.js';
import type { EngineDependencies } from '../../engine/dependencies.js';
import type { ExternalChats } from './external-chats.js';

export interface RequestDependencies extends EngineDependencies {
  externalChats: ExternalChats;
  masking: Masking;
}
