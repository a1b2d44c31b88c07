import { defineProvider } from '../../provider.js';
import { download } from './download.js';
import { checkReady, connect, qrCode, testConnection } from './instance.js';
import { labels } from './labels.js';
import { send, showTyping } from './send.js';
import { evolutionIntegration } from './settings.js';
import { read } from './webhook.js';

/** Evolution API v2, for instances that are paired by QR code. */
export const evolutionProvider = defineProvider({
  integration: {
    ...evolutionIntegration,
    test: (integration, http) => testConnection({ ...integration, http }),
  },
  // Version 2.3 accepts buttons and delivers nothing.
  hasReliableButtons: false,
  hasTemplates: false,
  windowHours: null,
  keepsOrder: true,
  echoesSends: true,
  read,
  download,
  checkReady,
  send,
  handOver: (_line, { bytes }) => bytes.toString('base64'),
  showTyping,
  connect,
  qrCode,
  labels,
});
