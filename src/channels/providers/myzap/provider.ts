import { defineIntegration } from '../../../integrations/integration-kind.js';
import { defineProvider } from '../../provider.js';
import { download } from './download.js';
import { labels } from './labels.js';
import { send, showTyping } from './send.js';
import { checkReady, connect, postsTo, qrCode, testSession } from './session.js';
import { myZapSettings } from './settings.js';
import { read } from './webhook.js';

export const myZapProvider = defineProvider({
  integration: defineIntegration({
    ...myZapSettings,
    test: (integration, http) => testSession({ ...integration, http }),
  }),
  hasReliableButtons: false,
  hasTemplates: false,
  windowHours: null,
  keepsOrder: true,
  echoesSends: true,
  read,
  download,
  checkReady,
  send,
  showTyping,
  connect,
  postsTo,
  qrCode,
  labels,
});
