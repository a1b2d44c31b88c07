import { describe, expect, it, onTestFinished } from 'vitest';
import { AddressGuard, isPublicAddress } from '../../src/platform/outbound/address-guard.js';
import { OutboundHttp } from '../../src/platform/outbound/http.js';
import { startService } from '../support/service.js';

function get(allowedHosts, url) {
  const http = new OutboundHttp(allowedHosts);
  onTestFinished(() => http.close());
  return http.send({ method: 'GET', url: new URL(url), headers: {}, timeoutMs: 20_000 });
}

describe('the address rule, with no connection made', () => {
  it.each([
    ...['127.0.0.1', '10.1.2.3', '172.16.0.1', '192.168.0.1', '169.254.0.1', '100.64.0.1'],
    ...['0.0.0.0', '224.0.0.1', '::', '::1', 'fe80::1', 'fd00::1'],
    ...['::ffff:10.0.0.1', '::10.0.0.1', '64:ff9b::a00:1', '2002:a00:1::'],
  ])('takes %s for private', (address) => {
    expect(isPublicAddress(address)).toBe(false);
  });

  it.each(['200.160.2.3', '172.32.0.1', '2804:14c::1'])('takes %s for public', (address) => {
    expect(isPublicAddress(address)).toBe(true);
  });

  it('permits a listed name or address, however it is spelled', () => {
    const guard = new AddressGuard(['ERP.local', '0:0:0:0:0:0:0:1']);

    expect(guard.permits('erp.local.', '10.0.0.5')).toBe(true);
    expect(guard.permits('[::1]', '::1')).toBe(true);
    expect(guard.permits('other.local', '10.0.0.5')).toBe(false);
  });
});

describe("a request to this test's own loopback server", () => {
  it.each(['127.0.0.1', 'localhost', '2130706433', '0x7f.1', '[::ffff:127.0.0.1]'])(
    'is blocked as %s',
    async (host) => {
      const service = await startService();

      await expect(get([], service.url.replace('127.0.0.1', host))).rejects.toMatchObject({
        reason: 'blocked',
        mayHaveArrived: false,
      });
      expect(service.requests).toEqual([]);
    },
  );

  it('goes through once the host is listed', async () => {
    const service = await startService({ body: 'olá' });

    expect(await get(['127.0.0.1'], service.url)).toMatchObject({ status: 200, text: 'olá' });
  });

  it('is blocked when a listed host redirects to one that is not', async () => {
    const target = await startService();
    const listed = await startService({ status: 302, headers: { location: target.url } });

    const sent = get(['localhost'], listed.url.replace('127.0.0.1', 'localhost'));
    await expect(sent).rejects.toMatchObject({ reason: 'blocked' });
    expect([listed.requests.length, target.requests.length]).toEqual([1, 0]);
  });
});
