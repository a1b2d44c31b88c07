import { faultOf } from '../../../platform/reasons/reasons.js';
import { ChannelError } from '../../channel-error.js';
import { defineProvider } from '../../provider.js';
import { downloadFile } from '../calls.js';
import { checkReady, connect, qrCode, requireConnected } from './instance.js';
import { labels } from './labels.js';
import { send } from './send.js';
import { zApiSettings, type ZApiLine } from './settings.js';
import { read } from './webhook.js';
import { toDataUri } from '../../../platform/model/providers/file-parts.js';

export const zApiProvider = defineProvider<ZApiLine['config'], ZApiLine['credentials']>({
  integration: {
    ...zApiSettings,
    async test(integration, http) {
      await requireConnected({ ...integration, http });
      return faultOf('NUMBER_CONNECTED', { provider: 'Z-API' });
    },
  },
  hasReliableButtons: false,
  hasTemplates: false,
  windowHours: null,
  keepsOrder: true,
  echoesSends: true,

  read,
  async download({ http }, { url }) {
    if (typeof url !== 'string') throw new ChannelError('FILE_UNAVAILABLE');
    // Files are kept on another host, which gets no token.
    return downloadFile(http, url);
  },
  checkReady,
  send,
  handOver: (_line, file) => toDataUri(file),
  connect,
  qrCode,
  labels,
});
