export const TEAM_TEXTS = {
  NOTE_NOT_FOUND: 'No such note.',
  SAVED_REPLY_NOT_FOUND: 'No such saved reply.',
  TOO_MANY_SAVED_REPLIES: 'A workspace has at most %{max} saved replies.',
  SHORTCUT_INVALID: 'Must be letters, digits, hyphens and underscores, with no spaces.',
  SHORTCUT_TAKEN: 'Another saved reply has the shortcut /%{shortcut}.',
  SAVED_REPLY_PLACEHOLDER_UNKNOWN: 'There is no placeholder {{%{name}}}. Use %{known:or}.',
  SAVED_REPLY_PLACEHOLDER_BROKEN: 'Braces are only for placeholders, written as {{nome}}.',
} as const;
