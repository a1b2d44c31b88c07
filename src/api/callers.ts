import type { IncomingMessage } from 'node:http';
import proxyAddress from 'proxy-addr';
import type { Config } from '../platform/config.js';
import type { Caller } from '../workspaces/caller.js';

const HOST_AND_PORT = /^([\w.-]+|\[[\da-f:]+\])(:\d+)?$/i;
const DEVICE = /^[\w-]{32,128}$/;

export type CallerOf = (request: IncomingMessage) => Caller;

/** Anyone can send X-Forwarded-For, so it counts only as far as it passed through trusted proxies. */
export function callerReader({ trustedProxies, publicUrl }: Config): CallerOf {
  const isTrusted = proxyAddress.compile(trustedProxies);
  return (request) => {
    const { host = '', origin = null } = request.headers;
    const trustedHops = proxyAddress.all(request, isTrusted);
    const device = request.headers['crivo-device'];
    return {
      address: proxyAddress(request, isTrusted),
      claimedAddress: proxyAddress.all(request)[trustedHops.length] ?? null,
      device: typeof device === 'string' && DEVICE.test(device) ? device : null,
      origin,
      baseUrl: publicUrl ?? `http://${HOST_AND_PORT.test(host) ? host : 'localhost'}`,
    };
  };
}
