import { createCipheriv, createDecipheriv, createHash, hkdfSync, randomBytes } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const CIPHER = 'aes-256-gcm';
const FORMAT = 'v1';

export function newToken(prefix: string): string {
  return prefix + randomBytes(32).toString('base64url');
}

export function sha256(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}

/** The embedded database's secret key, made on the first start and kept beside the data. */
export function keepSecretKey(dataDir: string): string {
  const file = join(dataDir, 'secret.key');
  if (!existsSync(file)) writeFileSync(file, newToken(''), { mode: 0o600, flush: true });
  return readFileSync(file, 'utf8').trim();
}

/** Encrypts secrets at rest. A sealed value opens only for the owner it was sealed for. */
export class SecretBox {
  private readonly key: Buffer;

  constructor(secretKey: string) {
    this.key = Buffer.from(hkdfSync('sha256', secretKey, '', 'crivo secrets', 32));
  }

  seal(value: unknown, owner: string): string {
    const nonce = randomBytes(12);
    const cipher = createCipheriv(CIPHER, this.key, nonce).setAAD(Buffer.from(owner));
    const data = Buffer.concat([cipher.update(JSON.stringify(value)), cipher.final()]);
    const parts = [nonce, cipher.getAuthTag(), data].map((part) => part.toString('base64url'));
    return [FORMAT, ...parts].join('.');
  }

  /** Throws when the value was sealed with another key or for another owner. */
  open(sealed: string, owner: string): unknown {
    const [, nonce = '', tag = '', data = ''] = sealed.split('.');
    const decipher = createDecipheriv(CIPHER, this.key, Buffer.from(nonce, 'base64url'))
      .setAAD(Buffer.from(owner))
      .setAuthTag(Buffer.from(tag, 'base64url'));
    return JSON.parse(decipher.update(data, 'base64url', 'utf8') + decipher.final('utf8'));
  }
}
