import { generateKeyPairSync, randomUUID, verify } from 'node:crypto';

const SCOPE_PREFIX = 'https://www.googleapis.com/auth/';

export function newKeyPair() {
  return generateKeyPairSync('rsa', {
    modulusLength: 2048,
    publicKeyEncoding: { type: 'spki', format: 'pem' },
    privateKeyEncoding: { type: 'pkcs8', format: 'pem' },
  });
}

const { publicKey, privateKey } = newKeyPair();

const refuse = (status, error) => ({ status, body: { error, error_description: 'Refused.' } });
const decode = (part) => JSON.parse(Buffer.from(part, 'base64url').toString());

/** Google's token endpoint, for one service account and one OAuth client. */
export class GoogleAuth {
  /** By access token. Clear it to revoke them. */
  grants = new Map();
  hasDelegation = false;
  expiresIn = 3599;
  oauthScopes = ['calendar'];
  oauth = { client_id: 'cliente', client_secret: 'segredo', refresh_token: '1//renovar+a&b' };
  keyFile;

  constructor(readonly url) {
    this.keyFile = {
      type: 'service_account',
      project_id: 'exemplo',
      private_key_id: 'a1b2c3',
      private_key: privateKey,
      client_email: 'agenda@exemplo.iam.gserviceaccount.com',
      client_id: '100200300',
      token_uri: url,
      universe_domain: 'googleapis.com',
    };
  }

  answer({ method, headers, raw }) {
    const isForm = headers['content-type'] === 'application/x-www-form-urlencoded';
    if (method !== 'POST' || !isForm) return refuse(400, 'invalid_request');
    const form = Object.fromEntries(new URLSearchParams(raw));
    if (form.grant_type === 'refresh_token') return this.refresh(form);
    if (form.grant_type !== 'urn:ietf:params:oauth:grant-type:jwt-bearer') {
      return refuse(400, 'unsupported_grant_type');
    }
    return this.exchange(form.assertion);
  }

  refresh({ client_id, client_secret, refresh_token }) {
    if (client_id !== this.oauth.client_id || client_secret !== this.oauth.client_secret) {
      return refuse(401, 'invalid_client');
    }
    if (refresh_token !== this.oauth.refresh_token) return refuse(400, 'invalid_grant');
    return this.grant({ scopes: this.oauthScopes, mayInvite: true });
  }

  exchange(assertion) {
    const [header, payload, signature] = assertion.split('.');
    const signed = Buffer.from(`${header}.${payload}`);
    const { iss, aud, iat, exp, sub, scope } = decode(payload);
    const now = Date.now() / 1000;
    const isValid =
      decode(header).alg === 'RS256' &&
      verify('sha256', signed, publicKey, Buffer.from(signature, 'base64url')) &&
      iss === this.keyFile.client_email &&
      aud === this.url &&
      iat <= now &&
      exp > now &&
      exp - iat <= 3600;
    if (!isValid) return refuse(400, 'invalid_grant');
    if (sub && !this.hasDelegation) return refuse(401, 'unauthorized_client');

    const scopes = scope.split(' ').map((url) => url.split(SCOPE_PREFIX)[1]);
    return this.grant({ scopes, mayInvite: sub !== undefined });
  }

  grant(rights) {
    const token = `ya29.${randomUUID()}`;
    this.grants.set(token, rights);
    return { body: { access_token: token, expires_in: this.expiresIn, token_type: 'Bearer' } };
  }
}
