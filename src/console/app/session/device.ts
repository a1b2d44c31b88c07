const STORAGE_KEY = 'crivo.device';

/** Lets the server tell this browser from a stranger who guesses at its member's password. */
export function deviceId(): string {
  const kept = localStorage.getItem(STORAGE_KEY);
  if (kept !== null) return kept;
  // `randomUUID` exists only over HTTPS.
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const made = Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
  localStorage.setItem(STORAGE_KEY, made);
  return made;
}
