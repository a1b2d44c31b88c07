/** What may keep a trigger, an agent or a document from working as meant. */
export const WARNINGS = {
  TRIGGER_NOT_OFFERED: 'Until then, the trigger is not offered to the model.',
  TRIGGER_INPUT_UNMAPPED:
    'The action needs "%{name}", and no parameter has that name. Add it, or map it in config.inputs.',
  TRIGGER_INPUT_UNUSED: 'config.inputs has "%{name}", and the action has no such input.',
  TRIGGER_REQUIRED_UNDESCRIBED: '"%{name}" is required, but "properties" does not describe it.',
  TRIGGER_FIXED_INPUT_FAILS: 'Every call will fail on config.inputs.%{name}:',
  TRIGGER_NEVER_SAYS_WHEN:
    'The description never says when to call. Add a sentence such as "Use quando…".',
  TRIGGER_PROMISES_PHONE:
    'It promises a phone, and the enforced OUTPUT_PHONE withholds a reply that gives one. Set shareResults if what it returns may be given out.',
  TRIGGER_PROMISES_EMAIL:
    'It promises an e-mail, and the enforced OUTPUT_EMAIL withholds a reply that gives one. Set shareResults if what it returns may be given out.',
  FILE_NAMES_MODEL: "The file names the model %{model}. Check that this agent's provider has it.",
  PAGE_STYLES_UNSEEN:
    'The page uses styles that are not in the file. Check the prices in the text that was read.',
  PRICES_IN_DOUBT: 'Prices in doubt, which no agent gets until `documentPricesSettle`: %{count}.',
  PAGES_WITHOUT_TEXT: 'These pages have no text, as happens with a scan: %{pages}.',
} as const;
