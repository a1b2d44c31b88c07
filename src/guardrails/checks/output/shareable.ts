import { z } from 'zod';
import { operatorTexts, type Evidence } from '../../evidence.js';

/** The config of the checks on data that the agent gives out. */
export const sharingConfig = z.strictObject({
  allowFromConversation: z.boolean().default(false),
  allowFromSources: z.boolean().default(false),
});

/** The texts whose e-mails, phones and numbers a draft may repeat. */
export function shareableTexts(
  config: z.output<typeof sharingConfig>,
  evidence: Evidence,
): string[] {
  // Otherwise a number that the agent made up once would pass from then on.
  const ofOthers = evidence.conversation.filter(({ role }) => role !== 'agent');
  return [
    ...operatorTexts(evidence),
    ...(config.allowFromConversation ? ofOthers.map(({ text }) => text) : []),
    ...(config.allowFromSources ? evidence.sources.map(({ result }) => result) : []),
  ];
}
