import { Autocomplete, Pill, Stack } from '@mantine/core';
import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useChange } from '../../api/use-change.js';
import { AddTagDocument, KnownTagsDocument, RemoveTagDocument } from '../../generated/graphql.js';
import { useCan } from '../../session/viewer.js';
import { Form } from '../../ui/form.js';
import { useTagChoices } from '../queue/tags.js';
import { useTexts } from './texts.js';

export function Tags({ id, tags }: { id: string; tags: string[] }): ReactNode {
  const t = useTexts();
  const mayWrite = useCan('CONVERSATIONS_WRITE');
  const add = useChange(AddTagDocument, { refetch: [KnownTagsDocument] });
  const remove = useChange(RemoveTagDocument);
  const [typed, setTyped] = useState('');
  const [wasFocused, setFocused] = useState(false);
  const choices = useTagChoices({ isWanted: wasFocused });

  async function submit(tag: string): Promise<void> {
    // In the spelling that the team already uses.
    if (tag.trim() && (await add.run({ id, tag: choices.spell(tag) }))) setTyped('');
  }

  return (
    <Stack gap="xs">
      {tags.length > 0 && (
        <Pill.Group gap={6}>
          {tags.map((tag) => (
            <Pill
              key={tag}
              withRemoveButton={mayWrite}
              removeButtonProps={{
                'aria-label': t.removeTag(tag),
                'aria-hidden': false,
                tabIndex: 0,
              }}
              onRemove={() => void remove.run({ id, tag })}
            >
              {tag}
            </Pill>
          ))}
        </Pill.Group>
      )}
      {mayWrite && (
        <Form onSubmit={() => submit(typed)}>
          <Autocomplete
            size="xs"
            aria-label={t.addTag}
            placeholder={t.addTag}
            leftSection={<Plus />}
            enterKeyHint="done"
            value={typed}
            onChange={setTyped}
            onFocus={() => setFocused(true)}
            onOptionSubmit={(tag) => void submit(tag)}
            data={choices.matching(typed, tags)}
            filter={({ options }) => options}
            comboboxProps={{ keepMounted: false }}
          />
        </Form>
      )}
    </Stack>
  );
}
