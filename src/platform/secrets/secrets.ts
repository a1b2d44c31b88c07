import { createCipheriv, createDecipheriv, createHash, hkdfSync, randomBytes } from 'node:crypto';

const CIPHER = 'aes-256-gcm';
const FORMAT = 'v1';

export class UnreadableSecret extends Error {
  constructor() {
    super('The secret was sealed with another CRIVO_SECRET_KEY.');
  }
}

export function newToken(prefix: string): string {
  return prefix + randomBytes(32).toString('base64url');
}

export function sha256(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}

function deriveKey(secretKey: string): Buffer {
  return Buffer.from(hkdfSync('sha256', secretKey, '', 'crivo secrets', 32));
}

/** Null when the value was sealed with another key or for another owner. */
function decrypt(key: Buffer, sealed: string, owner: string): string | null {
  const [, nonce = '', tag = '', data = ''] = sealed.split('.');
  try {
    const decipher = createDecipheriv(CIPHER, key, Buffer.from(nonce, 'base64url'))
      .setAAD(Buffer.from(owner))
      .setAuthTag(Buffer.from(tag, 'base64url'));
    return decipher.update(data, 'base64url', 'utf8') + decipher.final('utf8');
  } catch {
    return null;
  }
}

/**
 * Encrypts secrets at rest. A sealed value opens only for the owner it was sealed for. Keep it in a
 * property named `sealed…` of the owner's row, where a rotation looks for it.
 */
export class SecretBox {
  private readonly key: Buffer;
  private readonly spareKeys: Buffer[];

  /** Spare keys open and never seal, which lets nodes change keys one at a time. */
  constructor(secretKey: string, spareKeys: string[] = []) {
    this.key = deriveKey(secretKey);
    this.spareKeys = spareKeys.map(deriveKey);
  }

  seal(value: unknown, owner: string): string {
    const nonce = randomBytes(12);
    const cipher = createCipheriv(CIPHER, this.key, nonce).setAAD(Buffer.from(owner));
    const data = Buffer.concat([cipher.update(JSON.stringify(value)), cipher.final()]);
    const parts = [nonce, cipher.getAuthTag(), data].map((part) => part.toString('base64url'));
    return [FORMAT, ...parts].join('.');
  }

  /** Throws when no key opens the value for this owner. */
  open(sealed: string, owner: string): unknown {
    for (const key of [this.key, ...this.spareKeys]) {
      const text = decrypt(key, sealed, owner);
      if (text !== null) return JSON.parse(text);
    }
    throw new UnreadableSecret();
  }

  /** Which key opens the value, if any. */
  keyOf(sealed: string, owner: string): 'current' | 'spare' | null {
    const opens = (key: Buffer): boolean => decrypt(key, sealed, owner) !== null;
    if (opens(this.key)) return 'current';
    return this.spareKeys.some(opens) ? 'spare' : null;
  }
}
