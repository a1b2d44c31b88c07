import { SimpleGrid, TextInput, type TextInputProps } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useChange } from '../../api/use-change.js';
import {
  ContactsStoredDocument,
  ContactsUpdateDocument,
  type ContactUpdateInput,
  type ContactsRowFragment,
} from '../../generated/graphql.js';
import { useCommonTexts } from '../../i18n/common-texts.js';
import { FormDialog } from '../../ui/dialogs.js';
import { AttributesField } from './attributes-field.js';
import { attributeChanges, isRepeated, type Attribute } from './attributes.js';
import { useTexts } from './texts.js';
import { OptOutSwitch } from '../../outreach/opt-out-switch.js';

const FIELDS = ['name', 'company', 'phone', 'email'] as const;
type Field = (typeof FIELDS)[number];

interface ContactDialogProps {
  contact: ContactsRowFragment;
  onClose: () => void;
}

/** With each attribute as a field of its own, since each is saved alone. */
function flat({ attributes, ...fields }: ContactsRowFragment | ContactUpdateInput): object {
  const named = (attributes ?? []).map(({ name, value }) => [`attributes.${name}`, value] as const);
  return { ...fields, ...Object.fromEntries(named) };
}

export function ContactDialog({ contact, onClose }: ContactDialogProps): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const change = useChange(ContactsUpdateDocument, { isForm: true, done: t.saved });
  const [typed, setTyped] = useState<Partial<Record<Field, string>>>({});
  const [opened] = useState(contact);
  const [attributes, setAttributes] = useState<Attribute[]>(opened.attributes);

  const bound = (field: Field): TextInputProps => ({
    value: typed[field] ?? contact[field] ?? '',
    onChange: (event) => setTyped({ ...typed, [field]: event.target.value }),
    error: change.errorAt(`input.${field}`),
    autoComplete: 'off',
  });

  async function submit(): Promise<void> {
    if (attributes.some((_, index) => isRepeated(attributes, index))) return;
    const input: ContactUpdateInput = {
      attributes: attributeChanges(opened.attributes, attributes),
    };
    for (const field of FIELDS) {
      if (typed[field] !== undefined) input[field] = typed[field].trim() || null;
    }
    const { id } = contact;
    const saved = await change.run(
      { id, input },
      {
        opened: flat(opened),
        changes: flat(input),
        async latest(read) {
          const stored = (await read(ContactsStoredDocument, { id })).contact;
          return stored && flat(stored);
        },
      },
    );
    if (saved) onClose();
  }

  return (
    <FormDialog
      title={t.editContact}
      size="lg"
      change={change}
      fields={FIELDS.map((field) => `input.${field}`)}
      onSubmit={submit}
      onClose={onClose}
    >
      <SimpleGrid cols={{ base: 1, sm: 2 }}>
        <TextInput label={common.name} data-autofocus {...bound('name')} />
        <TextInput label={t.company} {...bound('company')} />
        <TextInput label={common.phone} type="tel" {...bound('phone')} />
        <TextInput label={common.email} type="email" {...bound('email')} />
      </SimpleGrid>
      <OptOutSwitch id={contact.id} optedOutAt={contact.optedOutAt} />
      <AttributesField attributes={attributes} onChange={setAttributes} />
    </FormDialog>
  );
}
