/** The wording that Crivo adds to a conversation for the model. None of it may reach a contact. */
import { MESSAGES_CUT_NOTE, PART_CUT_NOTE } from '../../platform/model/fit-text.js';
import type { Markers } from '../../platform/model/types.js';
import { REPORT_MARKERS } from '../../triggers/runs/model-report.js';
import { CONTENT_NOTES } from './content-notes.js';

export const TEAM_PREFIX = '[Equipe]';
export const CLOCK_PREFIX = '[Clock]';
/** How a small model copies it. */
const CLOCK_AS_A_LINE = '\nClock:';
export const CUT_NOTE = '[the rest was cut]';
/** Providers refuse an empty message, which is what stripping HTML can leave. */
export const NO_TEXT = '(a message with no text)';

export const HEADINGS = {
  goals: 'Your goals:',
  shareable: 'Data that you may share:',
  warnings: "Notes on the contact's messages:",
  directive: 'How to word your reply:',
  rerun: 'Your first reply failed review',
  returned: 'This conversation was with the human team',
  task: 'You answer a contact by text message',
};

export function markersWith(clockNote: string): Markers {
  return {
    labels: [
      clockNote,
      TEAM_PREFIX,
      CUT_NOTE,
      PART_CUT_NOTE,
      MESSAGES_CUT_NOTE,
      NO_TEXT,
      ...CONTENT_NOTES.map((note) => `(${note})`),
    ],
    headings: [
      CLOCK_PREFIX,
      CLOCK_AS_A_LINE,
      ...Object.values(HEADINGS),
      ...CONTENT_NOTES,
      ...REPORT_MARKERS,
    ],
  };
}
