import { ApiError, isRetryable, pause, pauseMsAfter, request } from './chat/api.js';
import { Chat } from './chat/chat.js';
import { InfoDocument } from './generated/graphql.js';
import { readSettings, type Settings } from './settings.js';
import { mountWidget } from './view/widget.js';
import { warn } from './warn.js';

/**
 * Null when this page may not show the chat, with the cause in the browser's console. It waits out
 * an outage however long it is, or the visitor would have no button until they reloaded.
 */
async function askAgentName({ apiUrl, agentId }: Settings): Promise<string | null> {
  for (let failures = 0; ; failures++) {
    try {
      const { webchatInfo } = await request({ apiUrl }, InfoDocument, { agentId });
      if (webchatInfo) return webchatInfo.agentName;
      warn(
        `agent ${agentId} is unknown, its webchat is off, or ${location.origin} is not among its sites.`,
      );
      return null;
    } catch (error) {
      const cause = error instanceof Error ? error.message : String(error);
      if (!isRetryable(error)) warn(`data-agent="${agentId}" was refused. ${cause}`);
      else if (failures === 0) warn(`${apiUrl} cannot be reached. ${cause}`);
      if (!isRetryable(error)) return null;
      await pause(
        Math.max(pauseMsAfter(failures), error instanceof ApiError ? error.retryAfterMs : 0),
      );
    }
  }
}

async function main(tag: HTMLScriptElement): Promise<void> {
  if (!tag.dataset.agent) return warn("the script tag needs data-agent, with the agent's id.");
  const settings = readSettings(tag);
  const agentName = await askAgentName(settings);
  if (agentName === null) return;

  if (document.readyState === 'loading') {
    await new Promise((resolve) => document.addEventListener('DOMContentLoaded', resolve));
  }
  // Tag managers and client-side routers can run the tag again.
  if (document.querySelector('crivo-webchat')) return;
  const chat = new Chat(settings.apiUrl, settings.agentId);
  mountWidget(chat, settings, settings.title ?? agentName);
  chat.resume();
}

if (document.currentScript instanceof HTMLScriptElement) void main(document.currentScript);
else warn('load it with a plain script tag, not as a module.');
