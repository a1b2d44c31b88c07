import { lookup, type LookupAddress } from 'node:dns';
import { isIP, type LookupFunction } from 'node:net';
import ipaddr from 'ipaddr.js';

const PRIVATE_SUFFIX = /\.(localhost|local|internal|lan|home\.arpa)$/;

export class BlockedAddressError extends Error {
  constructor(host: string) {
    super(`${host} is a private address, and CRIVO_ALLOWED_HOSTS does not list it.`);
  }
}

function withoutBrackets(host: string): string {
  return host.replace(/^\[(.*)\]$/, '$1');
}

export function isHostName(host: string): boolean {
  return isIP(withoutBrackets(host)) !== 0 || /^[\w-]+(\.[\w-]+)*$/.test(host);
}

/** One spelling per host, so that the operator's list matches however either side wrote it. */
function normalize(host: string): string {
  const bare = withoutBrackets(host).toLowerCase().replace(/\.$/, '');
  return isIP(bare) ? ipaddr.process(bare).toString() : bare;
}

/** False for loopback, private, link-local and every other special range, in IPv4 or IPv6. */
export function isPublicAddress(address: string): boolean {
  const parsed = ipaddr.process(address);
  // Outside 2000::/3, IPv6 has no public hosts, only forms that wrap an IPv4 address.
  if (parsed instanceof ipaddr.IPv6 && !parsed.match(ipaddr.IPv6.parseCIDR('2000::/3'))) {
    return false;
  }
  return parsed.range() === 'unicast';
}

/** Keeps calls to addresses that a workspace chose away from the operator's own network. */
export class AddressGuard {
  private readonly allowed: Set<string>;

  constructor(allowedHosts: readonly string[]) {
    this.allowed = new Set(allowedHosts.map(normalize));
  }

  permits(host: string, address: string): boolean {
    const isListed = this.allowed.has(normalize(host)) || this.allowed.has(normalize(address));
    return isListed || isPublicAddress(address);
  }

  /** Node connects to an IP literal without a lookup, so literals are checked apart. */
  checkLiteral(host: string): void {
    const address = withoutBrackets(host);
    if (isIP(address) && !this.permits(host, address)) throw new BlockedAddressError(host);
  }

  /** By its spelling alone, for an address that another machine will look up and call. */
  isPlainlyPrivate(host: string): boolean {
    const name = normalize(host);
    if (isIP(name)) return !this.permits(name, name);
    return !this.allowed.has(name) && (!name.includes('.') || PRIVATE_SUFFIX.test(name));
  }

  /** The socket gets only checked addresses, so a name cannot change its answer in between. */
  readonly lookup: LookupFunction = (host, options, done) => {
    lookup(host, { ...options, all: true }, (error, found: LookupAddress[]) => {
      if (error) return done(error, []);
      const permitted = found.filter(({ address }) => this.permits(host, address));
      const [first] = permitted;
      if (!first) return done(new BlockedAddressError(host), []);
      if (options.all) return done(null, permitted);
      done(null, first.address, first.family);
    });
  };
}
