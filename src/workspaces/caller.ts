import { clientNetworkOf } from '../platform/client-network.js';
import { Ctx, type ArgumentDecorator } from '../platform/graphql/decorators.js';

/** Where a request comes from, whoever is behind it. */
export interface Caller {
  /** The client's IP address, as far as trusted proxies tell it. */
  address: string;
  /** The client's address according to a proxy that is not trusted. Anyone can make it up. */
  claimedAddress: string | null;
  /** The random value that a client keeps, and sends as `Crivo-Device`. */
  device: string | null;
  /** The page's origin, which only browsers send and any other program can make up. */
  origin: string | null;
  /** This server's address: CRIVO_PUBLIC_URL, or else as the request named it. */
  baseUrl: string;
}

/** Tells clients apart behind an untrusted proxy. It can be forged, so also apply a wider limit. */
export function addressOf({ address, claimedAddress }: Caller): string {
  const network = clientNetworkOf(address);
  return claimedAddress === null ? network : `${network} ${clientNetworkOf(claimedAddress)}`;
}

export function CurrentCaller(): ArgumentDecorator {
  return Ctx('caller');
}
