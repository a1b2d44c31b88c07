import type { AttachmentContent } from '../../conversations/content.js';
import type { Message } from '../../conversations/message.js';

const FILES = { IMAGE: 'an image', AUDIO: 'an audio', VIDEO: 'a video', DOCUMENT: 'a document' };
const ASK_FOR_TEXT = 'If it matters, say so and ask for it in writing.';

function noteOnFile({ mediaType, isTranscribed }: AttachmentContent): string {
  if (isTranscribed) return 'This is an automatic transcript of an audio, and may have errors.';
  return mediaType === 'AUDIO'
    ? `This is an audio that could not be transcribed. ${ASK_FOR_TEXT}`
    : `This message has ${FILES[mediaType]}, which you cannot open. ${ASK_FOR_TEXT}`;
}

/** What the agent must know of a message besides its words. It quotes nothing unscreened. */
export function noteOn({ author, content }: Message): string | null {
  if (author !== 'CONTACT') return null;
  switch (content?.kind) {
    case 'ATTACHMENT':
      return noteOnFile(content);
    case 'CHOICE':
      return 'The contact picked this option.';
    case 'LOCATION':
      return 'The contact shared this location.';
    case 'UNSUPPORTED':
      return `This message is of a kind that you cannot read. ${ASK_FOR_TEXT}`;
    default:
      return null;
  }
}
