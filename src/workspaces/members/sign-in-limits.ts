/** Rate limits that stop password guessing without locking out the member who is the target. */
import { clientNetworkOf } from '../../platform/client-network.js';
import { RateLimited } from '../../platform/errors.js';
import type { RateLimit, RateLimits } from '../../platform/rate-limits.js';
import { sha256 } from '../../platform/secrets/secrets.js';
import { addressOf, type Caller } from '../caller.js';
import type { Member } from './member.js';

const MAX_KNOWN_CLIENTS = 20;

function limit(name: string, count: number, subject: string, what: string): RateLimit {
  const message = `${subject} has at most ${count} ${what} in 15 minutes.`;
  return { name: `sign-in-${name}`, count, seconds: 15 * 60, message };
}

export const SIGN_INS_PER_ADDRESS = limit('address', 100, 'An address', 'failed sign-ins');
const PER_ADDRESS_AND_EMAIL = limit('pair', 10, 'An e-mail', 'sign-in attempts from one address');
const PER_DEVICE_AND_EMAIL = limit('device', 10, 'An e-mail', 'failed sign-ins from one device');
const PER_PROXY_AND_EMAIL = limit(
  'proxy-pair',
  30,
  'An e-mail',
  'failed sign-ins through one proxy',
);
const PER_PROXY = limit('proxy', 300, 'A proxy', 'failed sign-ins');
const PER_EMAIL = limit('account', 50, 'An e-mail', 'failed sign-ins from new places');

type Count = [limit: RateLimit, key: string];

export interface Attempt {
  /** The memberships that the password may be tried on. */
  members: Member[];
  /** Takes the attempt off the counts of failures. */
  succeeded(): Promise<void>;
}

function markOf(member: Member, kind: 'address' | 'device', value: string): string {
  return sha256(`${member.id} ${kind} ${value}`);
}

/** For a caller who has just proved to be the member. */
export function rememberClient(member: Member, caller: Caller): void {
  const marks = [markOf(member, 'address', addressOf(caller))];
  if (caller.device !== null) marks.push(markOf(member, 'device', caller.device));
  const others = member.knownClients.filter((mark) => !marks.includes(mark));
  member.knownClients = [...others, ...marks].slice(-MAX_KNOWN_CLIENTS);
}

export class SignInLimits {
  constructor(private readonly rateLimits: RateLimits) {}

  /**
   * Counts before the password is checked, so that guesses sent at once cannot outrun the count.
   * The caller's own limits come first, so that one who is stopped uses up nothing that is shared.
   */
  async admit(caller: Caller, email: string, members: Member[]): Promise<Attempt> {
    const address = addressOf(caller);
    const proxy = clientNetworkOf(caller.address);
    const own: Count[] = [
      [SIGN_INS_PER_ADDRESS, address],
      [PER_ADDRESS_AND_EMAIL, `${address} ${email}`],
    ];
    const ofProxy: Count[] = [
      [PER_PROXY_AND_EMAIL, `${proxy} ${email}`],
      [PER_PROXY, proxy],
    ];
    const shared: Count[] = [
      ...(caller.claimedAddress === null ? [] : ofProxy),
      [PER_EMAIL, email],
    ];

    const spent: Count[] = [];
    const succeeded = async (): Promise<void> => {
      // `forget` decides about the address's attempts at this e-mail.
      const failures = spent.filter(([each]) => each !== PER_ADDRESS_AND_EMAIL);
      for (const count of failures) await this.rateLimits.refund(...count);
    };
    const spend = async (counts: Count[]): Promise<void> => {
      for (const count of counts) {
        await this.rateLimits.spend(...count);
        spent.push(count);
      }
    };
    // Only those who know the client: a guesser could give the e-mail a membership of their own.
    const knowing = (kind: 'address' | 'device', value: string): Member[] =>
      members.filter((member) => member.knownClients.includes(markOf(member, kind, value)));

    try {
      await spend([...own, ...shared]);
      return { members, succeeded };
    } catch (refusal) {
      if (!(refusal instanceof RateLimited)) throw refusal;
      const byAddress = spent.length >= own.length ? knowing('address', address) : [];
      if (byAddress.length > 0) return { members: byAddress, succeeded };

      const byDevice = caller.device === null ? [] : knowing('device', caller.device);
      if (byDevice.length === 0) throw refusal;
      await spend([[PER_DEVICE_AND_EMAIL, `${caller.device} ${email}`]]);
      return { members: byDevice, succeeded };
    }
  }

  forget(caller: Caller, email: string): Promise<void> {
    return this.rateLimits.reset(PER_ADDRESS_AND_EMAIL, `${addressOf(caller)} ${email}`);
  }
}
