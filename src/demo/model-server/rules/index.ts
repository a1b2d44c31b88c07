import type { ChatRequest } from '../chat-request.js';
import { checkMessages } from './messages.js';
import { checkModelSettings } from './models.js';
import { checkResponseFormat, checkStreamOptions } from './output.js';
import { checkTools } from './tools.js';

/** Throws `RefusedRequest` for the first rule that a well-formed request breaks. */
export function checkRules(request: ChatRequest): void {
  checkMessages(request);
  checkTools(request);
  checkResponseFormat(request);
  checkStreamOptions(request);
  checkModelSettings(request);
}
