import { isJsonObject, type JsonObject, parseJson } from '../../text/json.js';

/** A brace in a sentence is rarely followed by a quote, so most are never scanned. */
const OBJECT_START = /\{\s*["}]/g;
const JSON_TOKEN = /"(?:[^"\\]|\\.)*"|[{}]|[\s[\],:]+|-?\d[\d.eE+-]*|true|false|null/y;

/**
 * The top-level JSON objects in a model's answer, in order, whether bare, fenced or between
 * sentences. The members of an object that is broken or cut off are not top-level.
 */
export function jsonObjectsIn(text: string): JsonObject[] {
  const objects: JsonObject[] = [];
  let followsBrokenObject = false;
  let start = nextObjectStart(text, 0);
  while (start !== null) {
    const { end, isClosed } = scanObject(text, start);
    const value = isClosed ? parseJson(text.slice(start, end)) : undefined;
    const isMember: boolean = followsBrokenObject && followsKey(text, start);
    if (isJsonObject(value) && !isMember) objects.push(value);
    followsBrokenObject = isMember || !isJsonObject(value);
    start = nextObjectStart(text, end);
  }
  return objects;
}

function nextObjectStart(text: string, from: number): number | null {
  OBJECT_START.lastIndex = from;
  return OBJECT_START.exec(text)?.index ?? null;
}

function followsKey(text: string, position: number): boolean {
  return /"\s*:\s*$/.test(text.slice(Math.max(0, position - 40), position));
}

/** Reads up to the matching brace, or to the first thing that JSON cannot hold. */
function scanObject(text: string, start: number): { end: number; isClosed: boolean } {
  let depth = 0;
  let lastTokenStart = start;
  JSON_TOKEN.lastIndex = start;
  for (let token = JSON_TOKEN.exec(text); token; token = JSON_TOKEN.exec(text)) {
    lastTokenStart = token.index;
    if (token[0] === '{') depth++;
    if (token[0] === '}' && --depth === 0) return { end: token.index + 1, isClosed: true };
  }
  // A stray quote may have swallowed the next object's brace, so the last token is read again.
  // Going back any further would take quadratic time.
  return { end: lastTokenStart + 1, isClosed: false };
}
