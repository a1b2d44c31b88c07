import { OutboundHttp } from '../../../src/platform/outbound/http.js';
import { onTestFinished } from '../side-by-side.js';
import { FakeProvider } from './fake-provider.js';

/** A provider's local server and a line to it, for calling the provider's code by itself. */
export async function startLine(provider, dialect, { config = {}, credentials = {} } = {}) {
  const fake = await FakeProvider.start(dialect);
  const http = new OutboundHttp(['127.0.0.1']);
  onTestFinished(() => http.close());
  const line = {
    id: 'line',
    config: provider.integration.config.parse({ ...fake.config, ...config }),
    credentials: provider.integration.credentials.parse({ ...dialect.credentials, ...credentials }),
    http,
  };
  return { fake, line };
}
