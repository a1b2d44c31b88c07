import { useQuery } from '@apollo/client/react';
import { Checkbox, Divider, Stack, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useChange } from '../../api/use-change.js';
import {
  ContactsEraseDocument,
  ContactsListDocument,
  ContactsLookalikesDocument,
  type ContactsRowFragment,
} from '../../generated/graphql.js';
import { FormDialog } from '../../ui/dialogs.js';
import { Loaded } from '../../ui/states.js';
import { useContactFacts } from './contact-facts.js';
import { useTexts } from './texts.js';

function Lookalike({ contact }: { contact: ContactsRowFragment }): ReactNode {
  const { title, facts } = useContactFacts(contact);
  return (
    <Checkbox
      value={contact.id}
      label={title}
      description={facts}
      styles={{ labelWrapper: { minWidth: 0 } }}
    />
  );
}

interface EraseDialogProps {
  contact: ContactsRowFragment;
  onClose: () => void;
}

export function EraseDialog({ contact, onClose }: EraseDialogProps): ReactNode {
  const t = useTexts();
  const { title } = useContactFacts(contact);
  const lookalikes = useQuery(ContactsLookalikesDocument, { variables: { id: contact.id } });
  const eraseOther = useChange(ContactsEraseDocument, {
    isForm: true,
    refetch: [ContactsListDocument, ContactsLookalikesDocument],
  });
  const erase = useChange(ContactsEraseDocument, {
    isForm: true,
    done: t.erased,
    refetch: [ContactsListDocument],
  });
  const [ticked, setTicked] = useState<string[]>([]);

  async function submit(): Promise<void> {
    // The contact goes last: once it is gone, nothing leads to its lookalikes.
    for (const id of ticked) {
      if (!(await eraseOther.run({ id }))) return;
      setTicked((ids) => ids.filter((other) => other !== id));
    }
    if (await erase.run({ id: contact.id })) onClose();
  }

  return (
    <FormDialog
      title={t.erase}
      isDangerous
      change={ticked.length > 0 ? eraseOther : erase}
      submitLabel={t.eraseForGood}
      onSubmit={submit}
      onClose={onClose}
    >
      <Text>{t.eraseQuestion(title)}</Text>
      <Loaded query={lookalikes}>
        {({ contactLookalikes: others }) =>
          others.length > 0 && (
            <Checkbox.Group
              label={t.lookalikes}
              description={t.lookalikesHint}
              inputWrapperOrder={['label', 'description', 'input']}
              value={ticked}
              onChange={setTicked}
            >
              <Stack gap="xs" mt="sm">
                {others.map((other) => (
                  <Lookalike key={other.id} contact={other} />
                ))}
              </Stack>
              <Divider mt="md" />
            </Checkbox.Group>
          )
        }
      </Loaded>
      <Checkbox label={t.understood} required />
    </FormDialog>
  );
}
