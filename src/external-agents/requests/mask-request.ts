/** An external agent has read the contact's words unmasked, so any part of its request may repeat them. */
import type { Mask, Masking } from '../../conversations/messages/masking.js';
import type { Ending } from '../../engine/loop/ending.js';
import { toSources, type ReviewFields } from './fields.js';

export interface MaskedRequest {
  fields: ReviewFields;
  findings: Mask['findings'];
  maskEcho: Mask['applyToEcho'];
}

export async function maskRequest(
  masking: Masking,
  agentId: string,
  given: ReviewFields,
): Promise<MaskedRequest> {
  const earlier = (given.history ?? []).filter(({ role }) => role === 'contact');
  const [ofMessage, ofHistory] = await Promise.all([
    masking.maskFor({ agentId }, [given.message]),
    masking.maskFor(
      { agentId },
      earlier.map(({ text }) => text),
    ),
  ]);
  const maskEcho = (text: string): string => ofHistory.applyToEcho(ofMessage.applyToEcho(text));
  // The same way for both, since a history may end with the message, and is then told by its text.
  const maskOwn = (text: string): string => ofHistory.apply(ofMessage.apply(text));
  const fields = {
    ...given,
    message: maskOwn(given.message),
    reply: maskEcho(given.reply),
    history: given.history?.map(({ role, text }) => ({
      role,
      text: role === 'contact' ? maskOwn(text) : maskEcho(text),
    })),
    sources: toSources(given.sources).map(({ result }) => maskEcho(result)),
  };
  return { fields, findings: ofMessage.findings, maskEcho };
}

/** The checks read the reply as it was written. What is stored and sent is masked. */
export function maskEnding({ review, reply, ...rest }: Ending, masked: MaskedRequest): Ending {
  const { fields, maskEcho } = masked;
  const failures = (review?.failures ?? []).map((failure) => ({
    ...failure,
    reason: maskEcho(failure.reason),
    guidance: failure.guidance && maskEcho(failure.guidance),
  }));
  return {
    ...rest,
    review: review && { ...review, draft: maskEcho(review.draft), failures },
    reply: reply && { ...reply, text: fields.reply },
  };
}
