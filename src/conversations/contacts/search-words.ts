/**
 * SQL for "this text contains the parameter", in the form that a trigram index on
 * `searchable(text)` serves. Wildcards are escaped after `searchable`, since it turns a full-width
 * ％ into a plain one.
 */
export function hasWordSql(text: string): string {
  return `searchable(${text}) like
    '%' || regexp_replace(searchable(?), '[%_!]', '!\\&', 'g') || '%' escape '!'`;
}

/** What contact_text_index holds. `concat_ws` is not immutable, so no index can use it. */
export const CONTACT_TEXT = `coalesce(name, '') || ' ' || coalesce(email, '') || ' ' || coalesce(company, '') || ' ' || coalesce(external_id, '')`;

/** What contact_phone_index holds. */
export const PHONE_DIGITS = `regexp_replace(phone, '[^0-9]', '', 'g')`;

/** What contact_visitor_index holds: the end of the id of a contact who has nothing to be named by. */
export const VISITOR_CODE = 'right(id::text, 4)';
export const IS_NAMELESS = 'coalesce(name, phone, email, external_id) is null';
