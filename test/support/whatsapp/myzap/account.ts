import { newMessageId } from '../fake-provider.js';

export const SESSION = 'clinica';
export const API_TOKEN = 'myzap-example-api-token';
export const SESSION_KEY = 'myzap-example-session-key';

/** Build V names a session by its key. */
export function sessionOf(fake) {
  return fake?.build === 'V' ? SESSION_KEY : SESSION;
}

export function jidOf({ phone, opaqueId }) {
  return phone ? `${phone}@c.us` : opaqueId;
}

export function newId(party, isOwn = false) {
  return `${isOwn}_${jidOf(party)}_${newMessageId()}`;
}
