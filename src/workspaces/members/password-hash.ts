import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';

/** 32 MB and three passes. A hash records its cost, so changing this leaves older ones working. */
export const SCRYPT_COST = { N: 2 ** 15, r: 8, p: 3 };
const scheme = (): string => `scrypt$${SCRYPT_COST.N}$${SCRYPT_COST.r}$${SCRYPT_COST.p}$`;
const SALT_BYTES = 16;
const KEY_BYTES = 32;

/** A stored hash is `scrypt$N$r$p$salt$key`, and its recipe is all of that but the key. */
function recipeOf(hash: string): string {
  return hash.slice(0, hash.lastIndexOf('$'));
}

function newRecipe(): string {
  return scheme() + randomBytes(SALT_BYTES).toString('base64url');
}

function runScrypt(password: string, recipe: string): Promise<string> {
  const [, N, r, p, salt = ''] = recipe.split('$');
  const cost = { N: Number(N), r: Number(r), p: Number(p) };
  const options = { ...cost, maxmem: 2 * 128 * cost.N * cost.r };
  return new Promise((resolve, reject) => {
    // Keyboards differ in how they encode an accent.
    scrypt(password.normalize('NFKC'), salt, KEY_BYTES, options, (error, key) => {
      if (error) reject(error);
      else resolve(`${recipe}$${key.toString('base64url')}`);
    });
  });
}

let lastDerivation: Promise<unknown> = Promise.resolve();

/**
 * One at a time. scrypt runs on Node's four shared threads, where a burst of sign-ins would hold
 * up the DNS lookups of every call to a model or a channel.
 */
function derive(password: string, recipe: string): Promise<string> {
  const derivation = lastDerivation.then(() => runScrypt(password, recipe));
  lastDerivation = Promise.allSettled([derivation]);
  return derivation;
}

/**
 * `siblings` are the hashes stored for the same e-mail. Sharing their salt lets a sign-in check
 * them all with one derivation, so its duration does not tell how many workspaces know the e-mail.
 */
export function hashPassword(password: string, siblings: readonly string[]): Promise<string> {
  const sibling = siblings.find((hash) => hash.startsWith(scheme()));
  return derive(password, sibling === undefined ? newRecipe() : recipeOf(sibling));
}

/** The hashes that the password made. Checking none takes the same work as checking one. */
export async function hashesMatching(
  password: string,
  hashes: readonly string[],
): Promise<string[]> {
  const recipes = new Set(hashes.length === 0 ? [newRecipe()] : hashes.map(recipeOf));
  const derived: Buffer[] = [];
  for (const recipe of recipes) derived.push(Buffer.from(await derive(password, recipe)));
  return hashes.filter((hash) =>
    derived.some((each) => each.length === hash.length && timingSafeEqual(each, Buffer.from(hash))),
  );
}
