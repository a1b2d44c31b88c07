import ipaddr from 'ipaddr.js';

/** Some proxies forward the client's port too, which changes with every connection. */
const WITH_PORT = /^(?:([\d.]+):\d+|\[(.+)\](?::\d+)?)$/;
const GROUPS_IN_64_BITS = 4;

/** What counts as one client: an IPv4 address, or the /64 in which an IPv6 client picks its own. */
export function clientNetworkOf(address: string): string {
  const [, ipv4, ipv6] = WITH_PORT.exec(address) ?? [];
  const host = ipv4 ?? ipv6 ?? address;
  if (!ipaddr.isValid(host)) return 'unknown';

  const parsed = ipaddr.process(host);
  if (parsed instanceof ipaddr.IPv4) return parsed.toString();
  const groups = parsed.parts.slice(0, GROUPS_IN_64_BITS).map((group) => group.toString(16));
  return `${groups.join(':')}::/64`;
}
