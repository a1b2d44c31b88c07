import { cutToCharacters } from '../../platform/text/text.js';
import type { Contact } from './contact.js';
import {
  attributeChange,
  MAX_ATTRIBUTE_NAME_LENGTH,
  MAX_ATTRIBUTES,
  TOO_MANY_ATTRIBUTES,
  withChanges,
} from './attributes.js';
import { contactFields } from './contact.inputs.js';

const MAX_REFUSALS_TOLD = 10;
/** Never `externalId`, which is what attaches a conversation to a contact. */
const OWN_FIELDS = ['name', 'email', 'phone', 'company'] as const;

type Stated = [name: string, value: string][];

export interface Learned {
  /** The names of the values that the contact now holds, and of those among them that are new. */
  saved: string[];
  changed: string[];
  /** Each as "name: reason". */
  refused: string[];
}

/** Takes what a contact said of themselves, value by value: a bad one does not stop the others. */
export function learnAbout(
  contact: Contact,
  stated: { fields: Stated; attributes: Stated },
): Learned {
  const learned: Learned = { saved: [], changed: [], refused: [] };

  function accept(name: string, isNew: boolean): void {
    learned.saved.push(name);
    if (isNew) learned.changed.push(name);
  }
  function refuse(name: string, reason = 'Not valid.'): void {
    if (learned.refused.length === MAX_REFUSALS_TOLD) return;
    learned.refused.push(`${cutToCharacters(name, MAX_ATTRIBUTE_NAME_LENGTH)}: ${reason}`);
  }

  const values = new Map(stated.fields);
  for (const field of OWN_FIELDS) {
    const { data: value, error } = contactFields.shape[field].safeParse(values.get(field));
    if (error) refuse(field, error.issues[0]?.message);
    if (value === undefined) continue;
    accept(field, contact[field] !== value);
    contact[field] = value;
  }

  for (const [name, value] of stated.attributes) {
    const { data: change, error } = attributeChange.safeParse({ name, value });
    const held = contact.attributes.find((attribute) => attribute.name === change?.name);
    if (error) {
      refuse(name, error.issues[0]?.message);
    } else if (!held && contact.attributes.length >= MAX_ATTRIBUTES) {
      refuse(name, TOO_MANY_ATTRIBUTES.message);
    } else {
      accept(change.name, held?.value !== change.value);
      contact.attributes = withChanges(contact.attributes, [change]);
    }
  }
  return learned;
}
