import { failed } from '../action.js';
import { writeOnce } from '../receipt.js';

/** A copilot works on the cart of the conversation that it is about, and has none of its own. */
export const changeCart: typeof writeOnce = (call, services, change) =>
  writeOnce(call, services, async (editor) =>
    editor.conversation.mode === 'COPILOT'
      ? failed('There is no cart, since this copilot is not about a conversation with a contact.')
      : change(editor),
  );
