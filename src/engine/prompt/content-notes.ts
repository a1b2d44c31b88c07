import type { Message } from '../../conversations/messages/message.js';

const ASK_FOR_TEXT = 'If it matters, say so and ask for it in writing.';

const NOTES = {
  TRANSCRIPT: 'This is an automatic transcript of an audio, and may have errors.',
  AUDIO: `This is an audio that could not be transcribed. ${ASK_FOR_TEXT}`,
  IMAGE: `This message has an image, which you cannot open. ${ASK_FOR_TEXT}`,
  VIDEO: `This message has a video, which you cannot open. ${ASK_FOR_TEXT}`,
  DOCUMENT: `This message has a document, which you cannot open. ${ASK_FOR_TEXT}`,
  CHOICE: 'The contact picked this option.',
  LOCATION: 'The contact shared this location.',
  UNSUPPORTED: `This message is of a kind that you cannot read. ${ASK_FOR_TEXT}`,
};
export const CONTENT_NOTES = Object.values(NOTES);

/** What the agent must know of a message besides its words. It quotes nothing unscreened. */
export function noteOn({ author, content }: Message): string | null {
  if (author !== 'CONTACT') return null;
  switch (content?.kind) {
    case 'ATTACHMENT':
      return NOTES[content.isTranscribed ? 'TRANSCRIPT' : content.mediaType];
    case 'CHOICE':
    case 'LOCATION':
    case 'UNSUPPORTED':
      return NOTES[content.kind];
    default:
      return null;
  }
}
