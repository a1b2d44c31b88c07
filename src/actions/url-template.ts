import { z } from 'zod';
import { httpUrl } from '../platform/outbound/http-fields.js';
import { messageFor } from '../platform/validation.js';
import { asText, fillText, placeholdersIn, type Lookup } from './templates.js';

/** A value that has no safe form for its place. Nothing was sent. */
export class UnfitValueError extends Error {}

export const urlTemplate = z
  .string()
  .trim()
  .refine((url) => !/^([a-z]*:\/\/)?[^/?#]*\{\{/i.test(url), {
    error: messageFor('PLACEHOLDER_IN_HOST'),
    abort: true,
  })
  .pipe(httpUrl);

export function fillUrl(template: string, lookup: Lookup): URL {
  // A name may itself hold "?" or "#".
  const [path = ''] = fillText(template, () => '\0').split(/[?#]/);
  for (const name of placeholdersIn(template).slice(0, path.split('\0').length - 1)) {
    // Left empty, or as "." or "..", the value would point the request at another resource.
    if (/^\.{0,2}$/.test(asText(lookup(name)))) {
      throw new UnfitValueError(`"${name}" has no usable value.`);
    }
  }
  return new URL(fillText(template, lookup, encodeURIComponent));
}
